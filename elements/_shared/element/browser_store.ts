/// <reference lib="dom" />
// Local storage, as a store for each profile.
import { LastingStore } from "../progress/lasting_store.ts";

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

  /** Listens for other tabs' writes. The key is absent if all of them have gone. */
  onWriteElsewhere(
    listener: (key: string | undefined) => void,
    options: AddEventListenerOptions = {},
  ): void {
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(this.#prefix)) return;
      listener(key?.slice(this.#prefix.length));
    }, options);
  }
}

/** In JSON's quotes, no profile's prefix is the start of another's. */
export function prefixOf(profile: string | undefined): string {
  return profile === undefined
    ? "village-fete:"
    : `village-fete-profile:${JSON.stringify(profile)}:`;
}

/** The one without a profile, which the arcade shares. */
export const browserStore = new BrowserStore(prefixOf(undefined));

const byProfile = new Map<string, BrowserStore>();

export function browserStoreOf(profile: string | undefined): BrowserStore {
  if (profile === undefined) return browserStore;
  const store = byProfile.get(profile) ??
    new BrowserStore(prefixOf(profile));
  byProfile.set(profile, store);
  return store;
}
