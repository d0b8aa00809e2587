// One game's records in a store. Each has a key to itself, so writing one cannot harm another.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { type Graded, isOfFete } from "./graded.ts";
import {
  allHelp,
  blankRecord,
  type GameRecord,
  hasSameHelp,
  helpIn,
  isUntouched,
  type Label,
  merged,
} from "./record.ts";
import { type Fields, fieldsOf, SPARE, type Store } from "./store.ts";
import { joinRecords, readRecord, writeRecord } from "./stored_record.ts";

const SHARED = "shared:";

export function recordPrefix(id: string): string {
  return `${id}:record:`;
}

/** The save code that a friend's game came as. */
export function codeSharedAs({ key }: Label): string {
  return key.slice(SHARED.length).replaceAll(SPARE, "");
}

/** A day's puzzle goes by its day, since two days can draw the same one. */
export function ownLabel<State extends Status>(
  rules: Rules<State>,
  puzzle: State,
  graded?: Graded,
): Label {
  const key = graded?.daily ? dayKey(graded) : rules.puzzleCode(puzzle);
  return { key, owner: "player", graded };
}

/** The store is read afresh each time, since another tab may be playing too. */
export class Records<State extends Status> {
  readonly rules: Rules<State>;
  readonly store: Store;
  readonly #prefix: string;
  /** Reading a record replays its games, so that is done once for each text. */
  readonly #lastRead = new Map<
    string,
    { text: string; record: GameRecord<State> | undefined }
  >();

  constructor(rules: Rules<State>, store: Store) {
    this.rules = rules;
    this.store = store;
    this.#prefix = recordPrefix(rules.ID);
  }

  /** The player's own record of a puzzle, blank if they have not played it. */
  own(puzzle: State, graded?: Graded): GameRecord<State> {
    const { rules } = this;
    return this.find(
      ownLabel(rules, puzzle, graded),
      rules.restart(puzzle).state,
    );
  }

  /** The record of playing on from a position that someone sent. */
  shared(position: State, graded?: Graded): GameRecord<State> {
    const key = SHARED + this.rules.save(position);
    return this.find({ key, owner: "friend", graded }, position);
  }

  /** The record of playing on from a position of a review. */
  practice(position: State, graded?: Graded): GameRecord<State> {
    const key = `practice:${this.rules.save(position)}`;
    return this.find({ key, owner: "practice", graded }, position);
  }

  /** The record with a label, or else a new one that is not stored yet. */
  find(label: Label, game: State): GameRecord<State> {
    return this.latest(blankRecord(label, game));
  }

  /** A record as it is stored now, or the same one if it is not stored. */
  latest(record: GameRecord<State>): GameRecord<State> {
    let { key } = record;
    while (this.isUnreadable(key)) key += SPARE;
    const stored = this.read(key) ?? record;
    const latest = { ...stored, key, graded: record.graded ?? stored.graded };
    const twin = this.#twinOf(latest);
    return twin ? { ...latest, ...allHelp([latest, twin]) } : latest;
  }

  /** Every record that can be read, latest first. */
  all(): GameRecord<State>[] {
    return this.keys().flatMap((key) => this.read(key) ?? [])
      .sort((one, other) => other.tries[0]!.at - one.tries[0]!.at);
  }

  keys(): string[] {
    return this.store.keys().filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** What is stored under a key, as it is: no game in it is replayed. */
  fields(key: string): Fields {
    return this.store.readFields(this.#prefix + key);
  }

  /** It gives the same object for as long as the stored text is the same. */
  read(key: string): GameRecord<State> | undefined {
    const text = this.store.read(this.#prefix + key);
    if (text === undefined) return undefined;
    if (this.#lastRead.get(key)?.text !== text) {
      const record = readRecord(this.rules, key, fieldsOf(text));
      this.#lastRead.set(key, { text, record });
    }
    return this.#lastRead.get(key)!.record;
  }

  /** Whether a key holds something damaged, or from a later release. It is never written over. */
  isUnreadable(key: string): boolean {
    return this.store.read(this.#prefix + key) !== undefined && !this.read(key);
  }

  /** Whether a blank record stands where there is one that cannot be read. */
  standsInForUnreadable({ key }: Label): boolean {
    return key.endsWith(SPARE) && !this.read(key);
  }

  /** Whether the store has refused it, so that it will go when the page closes. */
  isUnsaved({ key }: Label): boolean {
    return this.store.isUnsaved(this.#prefix + key);
  }

  /** Stores a change to the `latest` of a record. */
  put(record: GameRecord<State>): void {
    const { key } = record;
    const text = writeRecord(this.rules, record, this.fields(key));
    if (text !== this.store.read(this.#prefix + key)) {
      this.#lastRead.set(key, { text, record });
      this.store.write(this.#prefix + key, text, joinRecords(this.rules));
    }
    const twin = helpIn(record) && this.#twinOf(record);
    if (!twin) return;
    const help = allHelp([twin, record]);
    if (!hasSameHelp(help, twin)) this.put({ ...twin, ...help });
  }

  /** Merges records of one puzzle, which were kept elsewhere, into the one that is here. */
  add(records: readonly GameRecord<State>[]): void {
    this.put(merged([this.latest(records[0]!), ...records]));
  }

  /** Stores a record, or gives its room back if nothing is left in it. */
  putOrRemove(record: GameRecord<State>): void {
    if (helpIn(record) || !isUntouched(record)) this.put(record);
    else this.store.remove(this.#prefix + record.key);
  }

  /** A day's puzzle has another record when it is opened by seed or by code. The two share their help. */
  #twinOf(
    { owner, graded, game }: GameRecord<State>,
  ): GameRecord<State> | undefined {
    return owner === "player" && graded?.daily ? this.own(game) : undefined;
  }
}

function dayKey(daily: Graded): string {
  const key = `day:${daily.seed}`;
  return isOfFete(daily) ? key : `${key}:grade:${daily.grade}`;
}
