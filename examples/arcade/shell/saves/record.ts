// What is remembered about one puzzle, and how that changes. Nothing here is stored.
import type { Game, Status } from "@village-fete/games";
import type { Graded } from "../fete/graded.ts";

/** Whose moves a record holds. Only the player's own make a result, and not in practice. */
export const OWNERS = ["player", "friend", "practice"] as const;
export type Owner = typeof OWNERS[number];

export interface GameRecord<State> {
  /** Its name in storage. Nothing reads a meaning out of it. */
  readonly key: string;
  readonly owner: Owner;
  readonly graded?: Graded | undefined;
  /** The latest position. */
  readonly game: State;
  /** Unfinished tries at the same puzzle, latest first. */
  readonly setAside: readonly State[];
  /** The first game that the player finished. Nothing replaces it. */
  readonly first?: State | undefined;
  /** The finished game with the highest score. */
  readonly best?: State | undefined;
  /** When it was last stored, in milliseconds since 1970. */
  readonly playedAt?: number | undefined;
}

/** The record once its game has gone on to a new position. */
export function movedTo<State extends Status>(
  record: GameRecord<State>,
  game: State,
): GameRecord<State> {
  if (!game.over || record.owner !== "player") return { ...record, game };
  const { first = game, best = game } = record;
  return {
    ...record,
    game,
    first,
    best: game.score > best.score ? game : best,
  };
}

/** The record with another try in play. An unfinished one that makes way is set aside. */
export function switchedTo<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
  game: State,
): GameRecord<State> {
  const setAside = distinct(rules, unfinishedIn(rules, record))
    .filter((other) => !isSame(rules, other, game));
  return movedTo({ ...record, setAside }, game);
}

/** The record without one of its unfinished tries. */
export function without<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
  unwanted: State,
): GameRecord<State> {
  const isKept = (game: State): boolean => !isSame(rules, game, unwanted);
  return {
    ...record,
    game: isKept(record.game) ? record.game : rules.restart(unwanted).state,
    setAside: record.setAside.filter(isKept),
  };
}

export function unfinishedIn<State extends Status>(
  rules: Game<State>,
  { game, setAside }: GameRecord<State>,
): State[] {
  return [game, ...setAside].filter((it) => !it.over && isBegun(rules, it));
}

export function finishedIn<State extends Status>(
  rules: Game<State>,
  { game, best, first }: GameRecord<State>,
): State[] {
  const games = [best, first, game].flatMap((it) => it?.over ? [it] : []);
  return distinct(rules, games);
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

function distinct<State extends Status>(
  rules: Game<State>,
  games: State[],
): State[] {
  return games.filter((game, index) =>
    index === games.findIndex((other) => isSame(rules, other, game))
  );
}
