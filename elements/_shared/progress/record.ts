// What is remembered about one puzzle, and what can be read off it. Nothing here is stored.
import type { Status } from "@village-fete/games";
import type { Graded } from "./graded.ts";
import { continues, distinct, isBegun, isSame, isUnderWay } from "./logs.ts";
import { type Help, highest, outermost, type Try } from "./tries.ts";

/** Whose moves a record holds. Only the player's own make a result, and not in practice. */
export const OWNERS = ["player", "friend", "practice"] as const;
export type Owner = typeof OWNERS[number];

/** Which record it is. */
export interface Label {
  /** Its name in storage. */
  readonly key: string;
  readonly owner: Owner;
  readonly graded?: Graded | undefined;
}

/** All the help that has been given, in a form that counts each hint once in any merge. */
export interface HelpGiven {
  /** A hash of the moves before each hint, in order. */
  readonly hinted: readonly string[];
  /** Hints that were stored as a count alone. */
  readonly unplacedHints: number;
  readonly solver: boolean;
}

export interface Doings<State> extends Label, HelpGiven {
  /** At least one. In a record, the one in play comes first. */
  readonly tries: readonly Try<State>[];
  /** For a day's puzzle, the date that its first move counts for. */
  readonly begunOn?: string | undefined;
}

export interface GameRecord<State> extends Doings<State> {
  /** The latest position of the try in play. */
  readonly game: State;
  /** The first game that the player finished. No later try replaces it. */
  readonly first: State | undefined;
  /** The first of their finished games with the highest score. */
  readonly best: State | undefined;
}

const NO_HELP: HelpGiven = { hinted: [], unplacedHints: 0, solver: false };

export function recordOf<State extends Status>(
  doings: Doings<State>,
): GameRecord<State> {
  const tries = outermost(doings.tries);
  const results = doings.owner === "player"
    ? tries.map(({ game }) => game).filter(({ over }) => over).reverse()
    : [];
  const [first] = results;
  const best = first &&
    results.reduce((best, game) => game.score > best.score ? game : best);
  return { ...doings, tries, game: tries[0]!.game, first, best };
}

/** A record in which nothing has been done yet. */
export function blankRecord<State extends Status>(
  { key, owner, graded }: Label,
  game: State,
): GameRecord<State> {
  const tries = [{ game, number: 1, undos: 0, at: 0 }];
  return recordOf({ key, owner, graded, ...NO_HELP, tries });
}

/** Makes one record of several that were kept apart, as on two devices. It has the first one's label. */
export function merged<State extends Status>(
  records: readonly GameRecord<State>[],
): GameRecord<State> {
  return recordOf({
    ...records[0]!,
    ...allHelp(records),
    graded: records.find(({ graded }) => graded)?.graded,
    // Of equal tries the last stands, and only the first record's may have the shy's best in its code.
    tries: records.flatMap(({ tries }) => tries).reverse(),
    begunOn: records.map(({ begunOn }) => begunOn).sort()[0],
  });
}

export function allHelp(helps: readonly HelpGiven[]): HelpGiven {
  return {
    hinted: [...new Set(helps.flatMap(({ hinted }) => hinted))].sort(),
    unplacedHints: highest(helps.map(({ unplacedHints }) => unplacedHints)),
    solver: helps.some(({ solver }) => solver),
  };
}

/** All the help so far, if there has been any. */
export function helpIn(
  { hinted, unplacedHints, solver }: HelpGiven,
): Help | undefined {
  const hints = hinted.length + unplacedHints;
  return hints > 0 || solver ? { hints, solver } : undefined;
}

export function hasSameHelp(one: HelpGiven, other: HelpGiven): boolean {
  return JSON.stringify(helpIn(one)) === JSON.stringify(helpIn(other));
}

/** The try that first came to a result. The same moves again are the same result. */
export function tryEndingIn<State extends Status>(
  { tries }: GameRecord<State>,
  result: State,
): Try<State> | undefined {
  return tries.findLast(({ game }) => isSame(game, result));
}

/** The help that one of a record's finished games had, if it had any. */
export function helpWith<State extends Status>(
  record: GameRecord<State>,
  result: State,
): Help | undefined {
  return tryEndingIn(record, result)?.help;
}

/** Which try is in play, from 1. Two devices may each have finished a try of one number. */
export function attemptIn({ tries }: GameRecord<Status>): number {
  const others = tries.slice(1).filter(({ game }) => isBegun(game));
  return highest([
    tries[0]!.number,
    others.filter(({ game }) => game.over).length + 1,
    ...others.map(({ number }) => number),
  ]);
}

/** Whether the player has made no move on a puzzle, in any try. */
export function isUntouched({ tries }: GameRecord<Status>): boolean {
  return !tries.some(({ game }) => isBegun(game));
}

/** Latest first. */
export function gamesIn<State extends Status>(
  { tries }: GameRecord<State>,
): State[] {
  return distinct(tries.map(({ game }) => game).filter(isBegun));
}

export function unfinishedIn<State extends Status>(
  record: GameRecord<State>,
): State[] {
  return gamesIn(record).filter(isUnderWay);
}

export function finishedIn<State extends Status>(
  record: GameRecord<State>,
): State[] {
  return gamesIn(record).filter(({ over }) => over);
}

/** The record's game that has passed through a position, if there is one. */
export function gameThrough<State extends Status>(
  record: GameRecord<State>,
  position: State,
): State | undefined {
  return [record.game, ...finishedIn(record), ...unfinishedIn(record)]
    .find((game) => continues(game, position));
}

/** Where the player left off, or else their result: a day's first, or any other puzzle's best. */
export function gameToOpen<State extends Status>(
  { game, graded, first, best }: GameRecord<State>,
): State {
  return isBegun(game) ? game : (graded?.daily ? first : best) ?? game;
}
