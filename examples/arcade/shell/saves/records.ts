// One game's records in storage. Each has a key to itself, so writing one cannot harm another.
import type { Game, Status } from "@village-fete/games";
import { today } from "../fete/days.ts";
import { dayOf, type Graded, readGraded } from "../fete/graded.ts";
import { type GameRecord, isBegun, type Owner, OWNERS } from "./record.ts";
import {
  keysStartingWith,
  read,
  readFields,
  remove,
  write,
} from "./storage.ts";

/** Raise it only when an older page would misread a record. New fields need no new version. */
const VERSION = 1;

/** Added to the key of a record that this page cannot read, to get a key that it may write. */
const SPARE = "+";

export function recordPrefix(id: string): string {
  return `${id}:record:`;
}

/** Storage is read afresh each time, since another tab may be playing too. */
export class Records<State extends Status> {
  readonly #rules: Game<State>;
  readonly #prefix: string;
  /** Loading a code replays it, and every move reads its record. */
  readonly #statesByCode = new Map<string, State>();

  constructor(rules: Game<State>) {
    this.#rules = rules;
    this.#prefix = recordPrefix(rules.ID);
  }

  /** The player's own record of a puzzle, blank if they have not played it. */
  own(puzzle: State, graded?: Graded): GameRecord<State> {
    const { state } = this.#rules.restart(puzzle);
    // By its day, since two days can draw the same puzzle.
    const day = dayOf(graded);
    const key = day ? `day:${day}` : this.#rules.puzzleCode(puzzle);
    return this.find(key, "player", state, graded);
  }

  /** The record of playing on from a position that someone sent. */
  shared(position: State, graded?: Graded): GameRecord<State> {
    const key = `shared:${this.#rules.save(position)}`;
    return this.find(key, "friend", position, graded);
  }

  /** The record of playing on from a position of a review. */
  practice(position: State, graded?: Graded): GameRecord<State> {
    const key = `practice:${this.#rules.save(position)}`;
    return this.find(key, "practice", position, graded);
  }

  /** The record under a key, or else a new one that is not stored yet. */
  find(
    key: string,
    owner: Owner,
    game: State,
    graded?: Graded,
  ): GameRecord<State> {
    return this.latest({ key, owner, graded, game, setAside: [] });
  }

  /** A record as it is stored now, or the same one if it is not stored. */
  latest(record: GameRecord<State>): GameRecord<State> {
    let { key } = record;
    while (this.isUnreadable(key)) key += SPARE;
    const stored = this.#read(key) ?? { ...record, key };
    return { ...stored, graded: record.graded ?? stored.graded };
  }

  /** Every record that can be read, latest first. */
  all(): GameRecord<State>[] {
    return this.keys().flatMap((key) => this.#read(key) ?? [])
      .sort((one, other) => (other.playedAt ?? 0) - (one.playedAt ?? 0));
  }

  keys(): string[] {
    return keysStartingWith(this.#prefix)
      .map((key) => key.slice(this.#prefix.length));
  }

  /** Whether a key holds something damaged, or from a later release. It is never written over. */
  isUnreadable(key: string): boolean {
    return read(this.#prefix + key) !== undefined && !this.#read(key);
  }

  /** Stores a change to the `latest` of a record. Fields that this page does not know are kept. */
  put(record: GameRecord<State>): void {
    const { key, owner, graded, game, setAside, first, best } = record;
    const stored = {
      // Whatever is stored already wins, so this stays the day of the first move.
      begunOn: dayOf(graded) && today(),
      ...readFields(this.#prefix + key),
      version: VERSION,
      owner,
      graded,
      game: this.#save(game),
      setAside: setAside.map((state) => this.#save(state)),
      first: first && this.#save(first),
      best: best && this.#save(best),
      playedAt: Date.now(),
    };
    write(this.#prefix + key, JSON.stringify(stored));
  }

  /** Stores a record, or gives its room back if nothing is left in it. */
  putOrRemove(record: GameRecord<State>): void {
    const { key, game, setAside, first } = record;
    if (first || setAside.length > 0 || isBegun(this.#rules, game)) {
      this.put(record);
    } else remove(this.#prefix + key);
  }

  /** All of a record or nothing, since storing part of one would drop the rest. */
  #read(key: string): GameRecord<State> | undefined {
    const stored = readFields(this.#prefix + key);
    const owner = OWNERS.find((known) => known === stored.owner);
    const game = this.#load(stored.game);
    if (stored.version !== VERSION || !owner || !game) return undefined;
    if (!Array.isArray(stored.setAside)) return undefined;

    const setAside = stored.setAside.flatMap((code) => this.#load(code) ?? []);
    const first = this.#load(stored.first);
    const best = this.#load(stored.best);
    if (setAside.length < stored.setAside.length) return undefined;
    if ((stored.first && !first) || (stored.best && !best)) return undefined;
    const playedAt = Number(stored.playedAt) || undefined;
    const graded = readGraded(stored.graded);
    return { key, owner, graded, game, setAside, first, best, playedAt };
  }

  #load(code: unknown): State | undefined {
    if (typeof code !== "string") return undefined;
    if (!this.#statesByCode.has(code)) {
      const loaded = this.#rules.load(code);
      if (loaded.ok) this.#statesByCode.set(code, loaded.state);
    }
    return this.#statesByCode.get(code);
  }

  #save(state: State): string {
    const code = this.#rules.save(state);
    this.#statesByCode.set(code, state);
    return code;
  }
}
