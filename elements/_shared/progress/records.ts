// One game's records in a store. Each has a key to itself, so writing one cannot harm another.
import type { FullGame, Status } from "@village-fete/games";
import { type Graded, isOfFete, readGraded } from "./graded.ts";
import { VERDICTS } from "./verdict.ts";
import {
  finishedIn,
  type GameRecord,
  type Help,
  isUntouched,
  type Owner,
  OWNERS,
} from "./record.ts";
import type { Store } from "./store.ts";

/** Raise it only when an older page would misread a record. New fields need no new version. */
const VERSION = 1;

/** Added to the key of something that this page cannot read, to get a key that it may write. */
export const SPARE = "+";

const SHARED = "shared:";

const MOST_CACHED = 200;

export function recordPrefix(id: string): string {
  return `${id}:record:`;
}

/** The save code that a friend's game came as. */
export function codeSharedAs({ key }: GameRecord<unknown>): string {
  return key.slice(SHARED.length).replaceAll(SPARE, "");
}

/** The store is read afresh each time, since another tab may be playing too. */
export class Records<State extends Status> {
  readonly rules: FullGame<State>;
  readonly store: Store;
  readonly #prefix: string;
  /** Loading a code replays it, and every move reads its record. */
  readonly #statesByCode = new Map<string, State>();

  constructor(rules: FullGame<State>, store: Store) {
    this.rules = rules;
    this.store = store;
    this.#prefix = recordPrefix(rules.ID);
  }

  /** The player's own record of a puzzle, blank if they have not played it. */
  own(puzzle: State, graded?: Graded): GameRecord<State> {
    const { state } = this.rules.restart(puzzle);
    // By its day, since two days can draw the same puzzle.
    const key = graded?.daily ? dayKey(graded) : this.rules.puzzleCode(puzzle);
    return this.find(key, "player", state, graded);
  }

  /** The record of playing on from a position that someone sent. */
  shared(position: State, graded?: Graded): GameRecord<State> {
    const key = SHARED + this.rules.save(position);
    return this.find(key, "friend", position, graded);
  }

  /** The record of playing on from a position of a review. */
  practice(position: State, graded?: Graded): GameRecord<State> {
    const key = `practice:${this.rules.save(position)}`;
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
    const stored = this.read(key) ?? { ...record, key };
    return { ...stored, graded: record.graded ?? stored.graded };
  }

  /** Every record that can be read, latest first. */
  all(): GameRecord<State>[] {
    return this.keys().flatMap((key) => this.read(key) ?? [])
      .sort((one, other) => (other.playedAt ?? 0) - (one.playedAt ?? 0));
  }

  keys(): string[] {
    return this.store.keys().filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** What is stored under a key, as it is: no game in it is replayed. */
  fields(key: string): Record<string, unknown> {
    return this.store.readFields(this.#prefix + key);
  }

  /** Whether a key holds something damaged, or from a later release. It is never written over. */
  isUnreadable(key: string): boolean {
    return this.store.read(this.#prefix + key) !== undefined && !this.read(key);
  }

  /** Whether a blank record stands where there is one that cannot be read. */
  standsInForUnreadable({ key }: GameRecord<State>): boolean {
    return key.endsWith(SPARE) && !this.read(key);
  }

  /** Stores a change to the `latest` of a record. Fields that this page does not know are kept. */
  put(record: GameRecord<State>, playedAt: number = Date.now()): void {
    const { key, game, setAside, first, best, helped, ...plain } = record;
    const stored = {
      ...this.fields(key),
      version: VERSION,
      ...plain,
      game: this.#save(game),
      setAside: setAside.map((state) => this.#save(state)),
      first: first && this.#save(first),
      best: best && this.#save(best),
      helped: helped?.map((it) => ({ ...it, game: this.#save(it.game) })),
      playedAt,
    };
    this.store.write(this.#prefix + key, JSON.stringify(stored));
  }

  /** Stores a record, or gives its room back if nothing is left in it. */
  putOrRemove(record: GameRecord<State>): void {
    if (record.help || !isUntouched(this.rules, record)) this.put(record);
    else this.store.remove(this.#prefix + record.key);
  }

  /** All of a record or nothing, since storing part of one would drop the rest. */
  read(key: string): GameRecord<State> | undefined {
    const stored = this.fields(key);
    const owner = OWNERS.find((known) => known === stored.owner);
    const { version, setAside, helped = [], begunOn } = stored;
    if (version !== VERSION || !owner) return undefined;
    if (!Array.isArray(setAside) || !Array.isArray(helped)) return undefined;

    const codes = [
      stored.game,
      ...[stored.first, stored.best].filter(Boolean),
      ...setAside,
      ...helped.map((it) => it?.game),
    ];
    if (!codes.every((code) => this.#load(code))) return undefined;
    const record = {
      key,
      owner,
      graded: readGraded(stored.graded),
      game: this.#load(stored.game)!,
      setAside: setAside.map((code) => this.#load(code)!),
      first: this.#load(stored.first),
      firstAt: readCount(stored.firstAt),
      verdict: VERDICTS.find((known) => known === stored.verdict),
      best: this.#load(stored.best),
      begunOn: typeof begunOn === "string" ? begunOn : undefined,
      help: stored.help ? readHelp(stored.help) : undefined,
      helped: helped.length === 0 ? undefined : helped.map((it) => ({
        ...readHelp(it),
        game: this.#load(it.game)!,
      })),
      playedAt: readCount(stored.playedAt),
    };
    // A record without a count has had at least the tries that it holds.
    const pastTries = readCount(stored.pastTries) ??
      setAside.length + finishedIn(this.rules, record).length;
    return { ...record, pastTries };
  }

  #load(code: unknown): State | undefined {
    if (typeof code !== "string") return undefined;
    if (!this.#statesByCode.has(code)) {
      const loaded = this.rules.load(code);
      if (loaded.ok) this.#cache(code, loaded.state);
    }
    return this.#statesByCode.get(code);
  }

  #save(state: State): string {
    const code = this.rules.save(state);
    this.#cache(code, state);
    return code;
  }

  #cache(code: string, state: State): void {
    const cache = this.#statesByCode;
    if (cache.size >= MOST_CACHED) cache.delete(cache.keys().next().value!);
    cache.set(code, state);
  }
}

function dayKey(daily: Graded): string {
  const key = `day:${daily.seed}`;
  return isOfFete(daily) ? key : `${key}:grade:${daily.grade}`;
}

function readCount(stored: unknown): number | undefined {
  return typeof stored === "number" && stored >= 0 ? stored : undefined;
}

function readHelp(stored: unknown): Help {
  const { hints, solver } = Object(stored);
  return { hints: readCount(hints) ?? 0, solver: solver === true };
}
