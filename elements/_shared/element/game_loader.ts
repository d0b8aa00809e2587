// Turns an element's attributes into a game in play: whose it is, where it is kept, and which puzzle.
import { importStored } from "../progress/importer.ts";
import { readIncoming } from "../progress/incoming.ts";
import type { LastingStore } from "../progress/lasting_store.ts";
import type { Puzzle } from "../progress/puzzle.ts";
import type { GameRecord } from "../progress/record.ts";
import { keyFor, Records } from "../progress/records.ts";
import { Session, type SessionGame } from "../progress/session.ts";
import { Store } from "../progress/store.ts";
import type { ProgressFault } from "../words/faults.ts";
import {
  type Attributes,
  readPuzzle,
  readSettings,
  type Settings,
} from "./attributes.ts";

export class GameLoader {
  readonly session: Session;
  readonly #lastingStoreOf: (profile: string | undefined) => LastingStore;
  readonly #now: () => number;
  #settings: Settings | undefined;
  /** An in-memory store for each profile, which holds what was played with storage off. */
  readonly #memories = new Map<
    string | undefined,
    { store: Store; erasures: number }
  >();
  /** `progress` is merged once, when it is set. To merge it again could undo an erasure. */
  #isProgressWaiting = false;

  constructor(
    game: SessionGame,
    lastingStoreOf: (profile: string | undefined) => LastingStore,
    now: () => number,
  ) {
    this.session = new Session(game, new Records(new Store()), now);
    this.#lastingStoreOf = lastingStoreOf;
    this.#now = now;
  }

  /** The settings are absent until a game is open, and after a bad attribute. */
  get settings(): Settings | undefined {
    return this.#settings;
  }

  /** A key that identifies the open puzzle and the profile that is playing it. */
  get opening(): string | undefined {
    return this.#settings &&
      JSON.stringify([this.#settings.profile, this.session.record.key]);
  }

  /** Applies the attributes. The first fault in `progress` is returned, and any other bad value throws a `RangeError`. */
  apply(
    attributes: Attributes,
    changed: readonly PropertyKey[],
  ): ProgressFault | undefined {
    const { session } = this;
    const before = this.#settings;
    if (changed.includes("profile")) this.#isProgressWaiting = false;
    if (changed.includes("progress")) this.#isProgressWaiting = true;
    this.#settings = undefined;
    const settings = readSettings(attributes);
    const staysOnPuzzle = before && before.profile === settings.profile &&
      JSON.stringify(before.choice) === JSON.stringify(settings.choice);
    const puzzle = staysOnPuzzle
      ? session.puzzle
      : readPuzzle(session.rules, settings.choice, this.#now());

    if (!staysOnPuzzle) session.records = this.#recordsFor(settings);
    else if (!usesSameStore(before, settings)) {
      this.#refresh(before);
      session.carryInto(this.#recordsFor(settings));
    }
    const fault = this.#mergeProgress(settings, puzzle.own);
    if (staysOnPuzzle) this.#refresh(settings);
    else session.open(puzzle);
    this.#settings = settings;
    return !before || changed.includes("progress") ? fault : undefined;
  }

  /** Opens what the attributes name now, as after midnight. */
  reopen(): void {
    const { session, settings } = this;
    if (!settings) return;
    session.open(readPuzzle(session.rules, settings.choice, this.#now()));
  }

  /** Catches up with what other elements or tabs have stored or erased. */
  refresh(): void {
    if (this.#settings) this.#refresh(this.#settings);
  }

  #refresh({ profile }: Settings): void {
    this.#memoryOf(profile);
    this.session.refresh();
  }

  #recordsFor({ isReadonly, usesStorage, profile }: Settings): Records {
    // A read-only element shows the game that the page named, whatever the visitor has played.
    if (isReadonly) return new Records(new Store(), profile);
    const memory = this.#memoryOf(profile);
    if (!usesStorage) return new Records(memory, profile);
    const records = new Records(this.#lastingStoreOf(profile), profile);
    importStored(this.session.rules, records);
    memory.drainInto(records.store);
    return records;
  }

  /** Returns a profile's in-memory store, emptied first if the profile has been erased since the last call. */
  #memoryOf(profile: string | undefined): Store {
    const { erasures } = this.#lastingStoreOf(profile);
    const last = this.#memories.get(profile) ??
      { store: new Store(), erasures };
    const { store } = last;
    if (last.erasures !== erasures) store.erase(store.keys());
    this.#memories.set(profile, { store, erasures });
    return store;
  }

  #mergeProgress(
    { progress, isReadonly }: Settings,
    puzzle: Puzzle,
  ): ProgressFault | undefined {
    if (!progress || !this.#isProgressWaiting) return undefined;
    // A read-only element stores nothing, so the texts must be merged again if it becomes playable.
    this.#isProgressWaiting = isReadonly;
    const { rules, records } = this.session;
    const { puzzles, refused } = readIncoming(
      progress,
      (id) => id === rules.ID ? rules : undefined,
    );
    let fault = refused[0]?.reason;
    function isWanted(record: GameRecord): boolean {
      if (record.reader && record.reader !== records.reader) return false;
      const isSound = keyFor(record) !== keyFor(puzzle.label) ||
        puzzle.replay(record).length === record.tries.length;
      if (!isSound) fault ??= "damaged";
      return isSound;
    }
    for (const copies of puzzles) {
      const wanted = copies.filter(isWanted);
      if (wanted.length > 0) records.add(wanted);
    }
    return fault;
  }
}

function usesSameStore(one: Settings, other: Settings): boolean {
  return one.isReadonly === other.isReadonly &&
    one.usesStorage === other.usesStorage;
}
