// What is remembered about one puzzle, how records merge, and what can be read off one. None of it needs the rules.
import { HASH_LENGTH } from "../../../_shared/hash.ts";
import type { Graded } from "./graded.ts";
import type { FeteResult } from "./status_types.ts";
import {
  compareTexts,
  type Finish,
  type Help,
  mergeTries,
  type Try,
} from "./tries.ts";

/** Whose moves a record holds. Only the player's own make a result, and not in practice. */
export type Owner = "player" | "friend" | "practice";

/** Identifies a record. */
export interface Label {
  readonly id: string;
  readonly owner: Owner;
  /**
   * The puzzle's code, or the save code that a friend's game or practice began from.
   * A day's puzzle is made from its date, so its text keeps only the code's checksum.
   */
  readonly code: string;
  readonly graded?: Graded | undefined;
}

/** One piece of help, and when it was first given. `what` is `SOLVER`, or a hash of the moves made before a hint. */
export type HelpGiven = readonly [what: string, at: number];

export const SOLVER = "solver";

/** The time given to imported help that has none. It is after every finish, so it changes no result. */
export const UNTIMED = Infinity;

export interface GameRecord extends Label {
  /** A hash of its profile's name, or nothing for a guest. */
  readonly reader: string;
  /** Whether a day's puzzle was begun in time for the streak. */
  readonly onTime: boolean;
  readonly help: readonly HelpGiven[];
  /** In the order in which they began. */
  readonly tries: readonly Try[];
}

export type Result = Omit<FeteResult, "code">;

/** What to add to a record. Every change is a merge with one of these. */
export type Addition = Partial<
  Pick<GameRecord, "graded" | "onTime" | "help" | "tries">
>;

export function blankRecord(label: Label, reader: string = ""): GameRecord {
  return { ...label, reader, onTime: false, help: [], tries: [] };
}

/** Merges additions into a record. Their order and repeats make no difference. The ID, owner, code and reader are `record`'s. */
export function merged(
  record: GameRecord,
  additions: readonly Addition[],
): GameRecord {
  const all = [record, ...additions];
  const help = new Map<string, number>();
  for (const [what, at] of all.flatMap((it) => it.help ?? [])) {
    help.set(what, Math.min(at, help.get(what) ?? at));
  }
  // Two seeds can draw the same puzzle.
  const [graded] = all.flatMap((it) => it.graded ?? []).sort((one, other) =>
    one.grade - other.grade || compareTexts(one.seed, other.seed) ||
    Number(one.daily) - Number(other.daily)
  );
  const { id, owner, code, reader } = record;
  return {
    id,
    owner,
    code,
    graded,
    reader,
    onTime: all.some((it) => it.onTime),
    help: [...help].sort(([one], [other]) => compareTexts(one, other)),
    tries: mergeTries(all.flatMap((it) => it.tries ?? [])),
  };
}

/** Whether it is the player's own record of a day's puzzle. */
export function isOwnDay({ owner, graded }: Omit<Label, "id">): boolean {
  return owner === "player" && graded?.daily === true;
}

/** The checksum of a puzzle's code, which is the same whether the puzzle was opened by its day, seed or code. */
export function checksumOf({ code }: Label): string {
  return code.slice(-HASH_LENGTH);
}

/** The help that had been given by a time, or else all of it. */
export function helpIn({ help }: GameRecord, by: number = UNTIMED): Help {
  const given = help.filter(([, at]) => at <= by);
  const solver = given.some(([what]) => what === SOLVER);
  return { hints: given.length - Number(solver), solver };
}

/** A result counts the help that came before its finish, on any device. */
export function resultOf(record: GameRecord, finish: Finish): Result {
  const before = helpIn(record, finish.at);
  const hints = Math.max(finish.hints, before.hints);
  const solver = finish.solver || before.solver;
  const isSpoilt = finish.verdict === "perfect" && (hints > 0 || solver);
  const verdict = isSpoilt ? "won" : finish.verdict;
  return { verdict, score: finish.score, hints, solver };
}

/** The finished tries, the earliest first. */
export function finishedIn<Attempt extends Try>(
  tries: readonly Attempt[],
): (Attempt & { finish: Finish })[] {
  return tries.filter((it): it is Attempt & { finish: Finish } => !!it.finish)
    .sort((one, other) => one.finish.at - other.finish.at);
}

/** The result that counts, which no later try replaces. */
export function firstResultIn(record: GameRecord): Result | null {
  const [first] = finishedIn(record.tries);
  return first ? resultOf(record, first.finish) : null;
}

/** The tries, with the one that was played or chosen last at the front. That one is in play. */
export function latestFirst<Attempt extends Try>(
  tries: readonly Attempt[],
): Attempt[] {
  return tries.toReversed().sort((one, other) => other.at - one.at);
}

/** Picks the first result, the best result and the try to show. Only the record decides, so every device shows the same. */
export function standingOf<Attempt extends Try>(
  { owner, graded }: Label,
  tries: readonly Attempt[],
): Record<"first" | "best" | "shown", Attempt | undefined> {
  const results = owner === "player" ? finishedIn(tries) : [];
  const [first] = results;
  const [best] = results
    .toSorted((one, other) => other.finish.score - one.finish.score);
  const [inPlay] = latestFirst(tries);
  // A try that was played without knowing of a result does not hide it.
  const result = graded?.daily ? first : best;
  return {
    first,
    best,
    shown: result && !inPlay!.knewResult ? result : inPlay,
  };
}

/** A try's number among those of every device, from 1. Tries that began after it make no difference. */
export function numberOf({ tries }: GameRecord, attempt?: Try): number {
  let count = 0;
  for (const other of tries) {
    const number = Math.max(other.number, count + 1);
    if (other === attempt) return number;
    if (other.trail) count = number;
  }
  return count + 1;
}

/** The latest time that a record knows of, or 0. */
export function playedAt({ help, tries }: GameRecord): number {
  let latest = 0;
  for (const [, at] of help) if (at !== UNTIMED) latest = Math.max(latest, at);
  for (const { at, finish } of tries) {
    latest = Math.max(latest, at, finish?.at ?? 0);
  }
  return latest;
}

/** A time for something done now. It is later than all that is known, whatever any device's clock says. */
export function timeAfter(record: GameRecord, now: number): number {
  return Math.max(now, playedAt(record) + 1);
}
