// Where records and settings are kept. Nothing here throws.

/** When a key holds something unreadable, this suffix makes a spare key to write to instead. */
export const SPARE = "+";

/** Merges two stored values, or returns `undefined` if either cannot be read. */
export type Join = (ours: string, theirs: string) => string | undefined;

export interface Change {
  /** The keys that changed. It is absent if any key may have changed. */
  readonly keys?: readonly string[] | undefined;
  readonly writer?: unknown;
  readonly isElsewhere?: boolean;
}

export type Watcher = (change: Change) => void;

/** Keeps text until the page closes. It is all that a game with its storage off has. */
export class Store {
  protected readonly memory = new Map<string, Entry>();
  readonly #watchers = new Set<Watcher>();
  readonly #changedKeys = new Set<string>();

  /** Whether anything that was meant to outlast the page will not. */
  get isFailing(): boolean {
    return false;
  }

  /** Whether this key's value was meant to outlast the page, and will not. */
  isUnsaved(_key: string): boolean {
    return false;
  }

  read(key: string): string | undefined {
    return this.memory.get(key)?.text;
  }

  /** `join` merges the text with one that another writer stores meanwhile. A setting needs none. */
  write(key: string, text: string, join?: Join): void {
    this.memory.set(key, { text, join });
    this.#changedKeys.add(key);
  }

  /** Writes a text without losing the one that is there. */
  add(key: string, text: string, join: Join): void {
    const here = this.read(key);
    const joined = here === undefined ? text : join(here, text);
    if (joined === undefined) this.add(key + SPARE, text, join);
    else if (joined !== here) this.write(key, joined, join);
  }

  remove(key: string): void {
    this.memory.delete(key);
    this.#changedKeys.add(key);
  }

  erase(keys: readonly string[]): void {
    for (const key of keys) this.remove(key);
  }

  keys(): string[] {
    return [...this.memory.keys()];
  }

  /** The fields of a stored JSON object, or none if the text is anything else. */
  readFields(key: string): Readonly<Record<string, unknown>> {
    return attempt(() => ({ ...JSON.parse(this.read(key)!) })) ?? {};
  }

  /** Listens for changes, until the signal is aborted. */
  watch(watcher: Watcher, signal?: AbortSignal): void {
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  /** Tells the watchers which keys have changed since the last call. A writer calls it once it has finished. */
  tell(writer?: unknown): void {
    const keys = [...this.#changedKeys];
    this.#changedKeys.clear();
    if (keys.length === 0) return;
    for (const watcher of [...this.#watchers]) watcher({ keys, writer });
  }

  /** Hands all that is in memory to another store. */
  drainInto(store: Store): void {
    for (const [key, { text, join }] of this.memory) {
      if (join) store.add(key, text, join);
      else store.write(key, text);
    }
    this.memory.clear();
  }
}

interface Entry {
  readonly text: string;
  readonly join: Join | undefined;
}

/** Gives nothing if the work throws. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
