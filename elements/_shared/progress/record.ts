// What is remembered about one puzzle, and how that changes. Nothing here is stored.
import type { FullGame, Game, Status } from "@village-fete/games";
import { canStillCount, today } from "./days.ts";
import { dayOf, type Graded } from "./graded.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

/** Whose moves a record holds. Only the player's own make a result, and not in practice. */
export const OWNERS = ["player", "friend", "practice"] as const;
export type Owner = typeof OWNERS[number];

/** What the player has been shown of a puzzle's solution. */
export interface Help {
  readonly hints: number;
  readonly solver: boolean;
}

export interface GameRecord<State> {
  /** Its name in storage. */
  readonly key: string;
  readonly owner: Owner;
  readonly graded?: Graded | undefined;
  /** The latest position. */
  readonly game: State;
  /** Other tries at the same puzzle, latest first. */
  readonly setAside: readonly State[];
  /** The first game that the player finished. No later try replaces it. */
  readonly first?: State | undefined;
  /** When that game ended, and how. Kept so that years of results are counted without a replay. */
  readonly firstAt?: number | undefined;
  readonly verdict?: Verdict | undefined;
  /** The finished game with the highest score. */
  readonly best?: State | undefined;
  /** For a day's puzzle, the date that its first move counts for. */
  readonly begunOn?: string | undefined;
  /** How many tries are finished or set aside. */
  readonly pastTries?: number | undefined;
  /** All the help so far. It is absent until there is some. */
  readonly help?: Help | undefined;
  /** The finished games that had help, with as much as there had been by then. */
  readonly helped?: readonly (Help & { readonly game: State })[] | undefined;
  /** When it was last stored, in milliseconds since 1970. */
  readonly playedAt?: number | undefined;
}

/** The record once its game has gone on to a new position. */
export function movedTo<State extends Status>(
  rules: FullGame<State>,
  record: GameRecord<State>,
  game: State,
): GameRecord<State> {
  const begunOn = record.begunOn ?? dateToCountFor(dayOf(record.graded));
  const moved = { ...record, game, begunOn };
  if (!game.over || record.owner !== "player") return moved;

  const { first, best = game, help, helped = [], pastTries = 0 } = record;
  // The same moves again are the same result, with the help that it had before.
  const isNew = !finishedIn(rules, record).some((it) =>
    isSame(rules, it, game)
  );
  return {
    ...moved,
    ...(!first && {
      first: game,
      firstAt: Date.now(),
      verdict: verdictOn(rules, game, help),
    }),
    best: game.score > best.score ? game : best,
    pastTries: pastTries + 1,
    helped: help && isNew ? [{ ...help, game }, ...helped] : record.helped,
  };
}

function dateToCountFor(day: string | undefined): string | undefined {
  if (day === undefined) return undefined;
  return day < today() && canStillCount(day) ? day : today();
}

/** The record with another of its tries in play, or with a fresh one. */
export function switchedTo<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
  game: State,
): GameRecord<State> {
  const leavesTry = isUnderWay(rules, record.game);
  // The player's results are kept as the first and the best. Other owners have neither.
  const keepsResult = record.game.over && record.owner !== "player";
  const left = leavesTry || keepsResult ? [record.game] : [];
  // A finished game stays, since it would not be set aside again.
  const setAside = distinct(rules, [...left, ...record.setAside])
    .filter((other) => other.over || !isSame(rules, other, game));
  const change = Number(leavesTry) - Number(isUnderWay(rules, game));
  const pastTries = Math.max(0, (record.pastTries ?? 0) + change);
  return { ...record, game, setAside, pastTries };
}

/** The record without one of its unfinished tries. */
export function without<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
  unwanted: State,
): GameRecord<State> {
  const isKept = (game: State): boolean => !isSame(rules, game, unwanted);
  const rest = isKept(record.game)
    ? record
    : switchedTo(rules, record, rules.restart(unwanted).state);
  return { ...rest, setAside: rest.setAside.filter(isKept) };
}

/** The help that one of a record's finished games had, if it had any. */
export function helpWith<State extends Status>(
  rules: Game<State>,
  { helped }: GameRecord<State>,
  result: State,
): Help | undefined {
  return helped?.find(({ game }) => isSame(rules, game, result));
}

/** Whether the player has made no move on a puzzle, in any try. */
export function isUntouched<State extends Status>(
  rules: Game<State>,
  { game, first, setAside }: GameRecord<State>,
): boolean {
  return !first && setAside.length === 0 && !isBegun(rules, game);
}

export function unfinishedIn<State extends Status>(
  rules: Game<State>,
  { game, setAside }: GameRecord<State>,
): State[] {
  return [game, ...setAside].filter((it) => isUnderWay(rules, it));
}

export function finishedIn<State extends Status>(
  rules: Game<State>,
  { game, best, first, setAside }: GameRecord<State>,
): State[] {
  const games = [best, first, game, ...setAside];
  return distinct(rules, games.flatMap((it) => it?.over ? [it] : []));
}

export function isUnderWay<State extends Status>(
  rules: Game<State>,
  game: State,
): boolean {
  return !game.over && isBegun(rules, game);
}

/** The record's game that has passed through a position, if there is one. */
export function gameThrough<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
  position: State,
): State | undefined {
  return [record.game, ...finishedIn(rules, record), ...record.setAside]
    .find((game) => continues(rules, game, position));
}

export function isBegun<State extends Status>(
  rules: Game<State>,
  game: State,
): boolean {
  return rules.history(game).length > 0;
}

/** Whether a game begins with all the moves of another try at its puzzle. */
export function continues<State extends Status>(
  rules: Game<State>,
  later: State,
  earlier: State,
): boolean {
  const opening = rules.history(earlier);
  const moves = rules.history(later).slice(0, opening.length);
  return JSON.stringify(moves) === JSON.stringify(opening);
}

/** Compares moves and not save codes, since Coconut Shy's also hold a best score. */
export function isSame<State extends Status>(
  rules: Game<State>,
  one: State,
  other: State,
): boolean {
  return continues(rules, one, other) && continues(rules, other, one);
}

export function distinct<State extends Status>(
  rules: Game<State>,
  games: State[],
): State[] {
  return games.filter((game, index) =>
    index === games.findIndex((other) => isSame(rules, other, game))
  );
}
