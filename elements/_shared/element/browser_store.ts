/// <reference lib="dom" />
// Wraps `localStorage` as one store for each profile.
import { ERASURE_KEY, LastingStore } from "../progress/lasting_store.ts";
import type { Watcher } from "../progress/store.ts";

export class BrowserStore extends LastingStore {
  readonly #prefix: string;

  constructor(prefix: string) {
    super({
      get: (key) => localStorage.getItem(prefix + key) ?? undefined,
      set: (key, text) => localStorage.setItem(prefix + key, text),
      delete: (key) => localStorage.removeItem(prefix + key),
      keys: () =>
        Object.keys(localStorage).filter((key) => key.startsWith(prefix))
          .map((key) => key.slice(prefix.length)),
    });
    this.#prefix = prefix;
  }

  /** The watcher also hears of writes from other tabs. */
  override watch(watcher: Watcher, signal?: AbortSignal): void {
    super.watch(watcher, signal);
    const options = signal && { signal };
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(this.#prefix)) return;
      const name = key?.slice(this.#prefix.length);
      if (name === ERASURE_KEY) this.erasures++;
      // An erasure also drops the values that were waiting in memory for storage to have room.
      if (name === ERASURE_KEY || key === null) this.memory.clear();
      watcher({ keys: name ? [name] : undefined, isElsewhere: true });
    }, options);
    // The Back button can restore a page from the browser's cache, where it got no storage events.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) watcher({ isElsewhere: true });
    }, options);
  }
}

/** The name is quoted as JSON, so that no profile's prefix is the start of another's. */
export function prefixOf(profile: string | undefined): string {
  return profile === undefined
    ? "village-fete:"
    : `village-fete-profile:${JSON.stringify(profile)}:`;
}

/** A page can have several of our scripts. They share each store, and so hear each other's writes. */
export function browserStoreOf(profile?: string): BrowserStore {
  const page = globalThis as Record<symbol, BrowserStore>;
  const prefix = prefixOf(profile);
  return page[Symbol.for(prefix)] ??= new BrowserStore(prefix);
}
