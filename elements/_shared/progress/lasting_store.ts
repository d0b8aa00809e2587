// A store that outlasts the page, and that other tabs write too. Only what is refused stays in memory.
import { type Join, Store } from "./store.ts";

/** Something like local storage. Any call may throw, as when it is full or blocked. */
export interface Disk {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  delete(key: string): void;
  keys(): Iterable<string>;
}

export class LastingStore extends Store {
  readonly #disk: Disk;
  /** What the disk held when each text in memory was written. */
  readonly #replaced = new Map<string, string | undefined>();

  constructor(disk: Disk) {
    super();
    this.#disk = disk;
  }

  override get isFailing(): boolean {
    return this.memory.size > 0;
  }

  override isUnsaved(key: string): boolean {
    return this.memory.has(key);
  }

  override read(key: string): string | undefined {
    this.#meetOtherTabs(key);
    return super.read(key) ?? this.#onDisk(key);
  }

  /** If there is room for it, whatever was refused before is tried again. */
  override write(key: string, text: string, join?: Join): void {
    super.write(key, text, join);
    this.#replaced.set(key, this.#onDisk(key));
    this.#storeIfItFits(key);
    if (!this.isUnsaved(key)) this.#storeWhatFits();
  }

  override remove(key: string): void {
    this.#forget(key);
    attempt(() => this.#disk.delete(key));
    this.#storeWhatFits();
  }

  override keys(): string[] {
    const stored = attempt(() => [...this.#disk.keys()]) ?? [];
    return [...new Set([...stored, ...super.keys()])];
  }

  /** Stores all of some entries, or else none of them, and says which. */
  writeAll(entries: ReadonlyMap<string, string>): boolean {
    const disk = this.#disk;
    const replaced = new Map<string, string | undefined>();
    try {
      for (const [key, text] of entries) {
        replaced.set(key, disk.get(key));
        disk.set(key, text);
      }
    } catch {
      // Latest first, so that each step goes back to what did fit.
      for (const [key, text] of [...replaced].reverse()) {
        attempt(() =>
          text === undefined ? disk.delete(key) : disk.set(key, text)
        );
      }
      return false;
    }
    for (const key of entries.keys()) this.#forget(key);
    return true;
  }

  #storeWhatFits(): void {
    for (const key of [...this.memory.keys()]) this.#storeIfItFits(key);
  }

  #storeIfItFits(key: string): void {
    this.#meetOtherTabs(key);
    const text = super.read(key);
    if (text === undefined) return;
    attempt(() => {
      this.#disk.set(key, text);
      this.#forget(key);
    });
  }

  /** Joins a refused text to what another tab has stored since. A setting gives way to it. */
  #meetOtherTabs(key: string): void {
    const entry = this.memory.get(key);
    if (!entry || this.#onDisk(key) === this.#replaced.get(key)) return;
    this.#forget(key);
    if (entry.join) this.add(key, entry.text, entry.join);
  }

  #forget(key: string): void {
    this.memory.delete(key);
    this.#replaced.delete(key);
  }

  #onDisk(key: string): string | undefined {
    return attempt(() => this.#disk.get(key));
  }
}

/** Gives nothing if the disk refuses, which `isUnsaved` then tells the player. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
