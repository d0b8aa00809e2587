// Where records and settings are kept. Nothing here throws.

const PREFIX = "village-fete:";

/** Keeps text until the page closes. It is all that a game with its storage off has. */
export class Store {
  protected readonly memory = new Map<string, string>();

  /** Whether something that was meant to outlast the page will not. */
  get isFailing(): boolean {
    return false;
  }

  read(key: string): string | undefined {
    return this.memory.get(key);
  }

  write(key: string, value: string): void {
    this.memory.set(key, value);
  }

  remove(key: string): void {
    this.memory.delete(key);
  }

  keys(): string[] {
    return [...this.memory.keys()];
  }

  /** The fields of a JSON object, or none if the text is anything else. */
  readFields(key: string): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.read(key) ?? "{}") };
    } catch {
      return {};
    }
  }
}

/** Local storage. Only what the browser refuses stays in memory. */
class BrowserStore extends Store {
  override get isFailing(): boolean {
    return this.memory.size > 0;
  }

  override read(key: string): string | undefined {
    return super.read(key) ??
      attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Also tries again whatever was refused before, in case there is room now. */
  override write(key: string, value: string): void {
    super.write(key, value);
    this.#storeWhatFits();
  }

  override remove(key: string): void {
    super.remove(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
    this.#storeWhatFits();
  }

  override keys(): string[] {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...super.keys()])];
  }

  /** Stores all of some entries, or else none of them, and says which. */
  writeAll(entries: ReadonlyMap<string, string>): boolean {
    const replaced = new Map<string, string | null>();
    try {
      for (const [key, value] of entries) {
        replaced.set(PREFIX + key, localStorage.getItem(PREFIX + key));
        localStorage.setItem(PREFIX + key, value);
      }
    } catch {
      // Latest first, so that each step goes back to what did fit.
      for (const [key, value] of [...replaced].reverse()) {
        if (value === null) localStorage.removeItem(key);
        else attempt(() => localStorage.setItem(key, value));
      }
      return false;
    }
    for (const key of entries.keys()) this.memory.delete(key);
    return true;
  }

  /** Listens for another tab's writes, which win over what this tab could not store. */
  onWriteElsewhere(
    listener: () => void,
    options: AddEventListenerOptions = {},
  ): void {
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(PREFIX)) return;
      if (key) this.memory.delete(key.slice(PREFIX.length));
      listener();
    }, options);
  }

  #storeWhatFits(): void {
    for (const [key, value] of this.memory) {
      attempt(() => {
        localStorage.setItem(PREFIX + key, value);
        this.memory.delete(key);
      });
    }
  }
}

export const browserStore = new BrowserStore();

/** Gives nothing if storage is full or blocked, which `isFailing` then tells the player. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
