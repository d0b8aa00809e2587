// Turns an element's attributes into a game in play: whose it is, where it is kept, and which puzzle.
import type { Status } from "@village-fete/games";
import { isBegun } from "../progress/logs.ts";
import {
  BadProgress,
  fingerprintOf,
  readProgress,
  splitProgress,
  writeProgress,
} from "../progress/progress_text.ts";
import { type Keeper, Session } from "../progress/session.ts";
import { Store } from "../progress/store.ts";
import { FAULTS } from "../words/faults.ts";
import {
  type Attributes,
  nameOf,
  readPuzzle,
  readSettings,
  type Settings,
} from "./attributes.ts";

export class Visit<State extends Status> {
  readonly session: Session<State>;
  readonly #lastingStoreOf: (profile: string | undefined) => Store;
  readonly #now: () => number;
  #settings: Settings | undefined;
  /** What each profile has done with storage off. */
  readonly #memories = new Map<string | undefined, Store>();
  /** The profile that `progress` was given for. */
  #progressOwner: string | undefined;
  /** The progress texts that the session's store has had, or has given out. */
  readonly #known = new Set<string>();

  constructor(
    keeper: Keeper<State>,
    lastingStoreOf: (profile: string | undefined) => Store,
    now: () => number,
  ) {
    this.session = new Session(keeper, new Store(), now);
    this.#lastingStoreOf = lastingStoreOf;
    this.#now = now;
    // A page may feed a text back late, which must not bring back a move that has been undone since.
    this.session.on("changed", () => {
      const text = writeProgress(keeper.rules, this.session.ownRecord);
      if (text) this.#known.add(fingerprintOf(text));
    });
  }

  /** Absent until a game is open, and after a fault. */
  get settings(): Settings | undefined {
    return this.#settings;
  }

  /** Names the puzzle that is open, and its reader. */
  get opening(): string | undefined {
    return this.#settings &&
      JSON.stringify([this.#settings.profile, this.session.record.key]);
  }

  /** `changed` is in the order of setting. It throws a `RangeError` that names what is wrong. */
  apply(attributes: Attributes, changed: readonly PropertyKey[]): void {
    const before = this.#settings;
    if (changed.includes("progress")) {
      // A text that was fed back just before the profile changed is still the last reader's.
      const isLastReaders = before &&
        changed.indexOf("progress") < changed.indexOf("profile") &&
        this.#known.has(fingerprintOf(String(attributes.progress)));
      this.#progressOwner = nameOf(
        (isLastReaders ? before : attributes).profile,
      );
    }
    this.#settings = undefined;
    const settings = readSettings(attributes);
    const staysOnPuzzle = before && before.profile === settings.profile &&
      JSON.stringify(before.choice) === JSON.stringify(settings.choice);
    if (!staysOnPuzzle) this.#open(settings);
    else if (!isKeptAlike(before, settings)) {
      this.session.carryInto(this.#switchStore(settings));
    }
    if (settings.progress && settings.profile === this.#progressOwner) {
      this.#merge(settings.progress);
    }
    this.#settings = settings;
  }

  /** Opens what the attributes name now, as after midnight. */
  reopen(): void {
    if (this.#settings) this.#open(this.#settings);
  }

  #open(settings: Settings): void {
    const { session } = this;
    const { state, graded } = readPuzzle(
      session.rules,
      settings.choice,
      this.#now(),
    );
    session.useStore(this.#switchStore(settings));
    if (isBegun(state)) session.openShared(state);
    else session.open(state, graded);
  }

  #switchStore(settings: Settings): Store {
    const store = this.#storeFor(settings);
    if (store !== this.session.store) this.#known.clear();
    return store;
  }

  #storeFor({ isReadonly, usesStorage, profile }: Settings): Store {
    // A game on show is the one that the page named, whatever the visitor has played.
    if (isReadonly) return new Store();
    const memory = this.#memories.get(profile) ?? new Store();
    this.#memories.set(profile, memory);
    if (!usesStorage) return memory;
    const lasting = this.#lastingStoreOf(profile);
    memory.drainInto(lasting);
    return lasting;
  }

  #merge(progress: string): void {
    const { rules } = this.session;
    try {
      const texts = splitProgress(rules.ID, progress)
        .filter((text) => !this.#known.has(fingerprintOf(text)));
      if (texts.length === 0) return;
      this.session.merge(readProgress(rules, texts));
      for (const text of texts) this.#known.add(fingerprintOf(text));
    } catch (error) {
      if (!(error instanceof BadProgress)) throw error;
      throw new RangeError(FAULTS.progress(error.fault), { cause: error });
    }
  }
}

function isKeptAlike(one: Settings, other: Settings): boolean {
  return one.isReadonly === other.isReadonly &&
    one.usesStorage === other.usesStorage;
}
