// A store that outlasts the page and is shared with other tabs. A value stays in memory only if the disk refuses it.
import { attempt, type Join, Store } from "./store.ts";

/** Something like local storage. Any call may throw, as when it is full or blocked. */
export interface Disk {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  delete(key: string): void;
  keys(): Iterable<string>;
}

/** This key is written and removed at once, to tell other tabs of an erasure. */
export const ERASURE_KEY = "erased";

export class LastingStore extends Store {
  /** How many times it has been erased, so that a copy in memory can tell that it is out of date. */
  erasures = 0;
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
    if (!this.isFailing) return this.#onDisk(key);
    this.#mergeWithDisk(key);
    return super.read(key) ?? this.#onDisk(key);
  }

  /** If this write succeeds, the writes that were refused before are tried again. */
  override write(key: string, text: string, join?: Join): void {
    super.write(key, text, join);
    if (this.#store(key, text)) this.#storeWhatFits();
    else this.#replaced.set(key, this.#onDisk(key));
  }

  override remove(key: string): void {
    super.remove(key);
    this.#forget(key);
    attempt(() => this.#disk.delete(key));
  }

  override keys(): string[] {
    const stored = attempt(() => [...this.#disk.keys()]) ?? [];
    return this.isFailing ? [...new Set([...stored, ...super.keys()])] : stored;
  }

  /** Stores either all of the entries or none, and returns whether it stored them. */
  writeAll(entries: ReadonlyMap<string, string>): boolean {
    const disk = this.#disk;
    const replaced = new Map<string, string | undefined>();
    try {
      for (const [key, text] of entries) {
        replaced.set(key, disk.get(key));
        disk.set(key, text);
      }
    } catch {
      // Undo the latest write first, so that each step goes back to something that did fit.
      for (const [key, text] of [...replaced].reverse()) {
        attempt(() =>
          text === undefined ? disk.delete(key) : disk.set(key, text)
        );
      }
      return false;
    }
    for (const key of entries.keys()) {
      // This notes the key for the watchers.
      super.remove(key);
      this.#replaced.delete(key);
    }
    return true;
  }

  /** Removes keys for good, here and from what other tabs have yet to store. */
  override erase(keys: readonly string[]): void {
    super.erase(keys);
    this.erasures++;
    // The only thing that other tabs hear of is a write.
    this.write(ERASURE_KEY, "1");
    this.remove(ERASURE_KEY);
  }

  #storeWhatFits(): void {
    for (const key of [...this.memory.keys()]) {
      const text = this.read(key);
      if (this.isUnsaved(key)) this.#store(key, text!);
    }
  }

  /** Returns whether the disk accepted the write. */
  #store(key: string, text: string): boolean {
    attempt(() => {
      this.#disk.set(key, text);
      this.#forget(key);
    });
    return !this.isUnsaved(key);
  }

  /** Merges an unsaved value with what another tab has stored since. It is dropped if it is a setting, or was erased. */
  #mergeWithDisk(key: string): void {
    const entry = this.memory.get(key);
    if (!entry) return;
    const onDisk = this.#onDisk(key);
    if (onDisk === this.#replaced.get(key)) return;
    this.#forget(key);
    if (entry.join && onDisk !== undefined) {
      this.add(key, entry.text, entry.join);
    }
  }

  #forget(key: string): void {
    this.memory.delete(key);
    this.#replaced.delete(key);
  }

  #onDisk(key: string): string | undefined {
    return attempt(() => this.#disk.get(key));
  }
}
