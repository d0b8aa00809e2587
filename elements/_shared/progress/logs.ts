// Tries at one puzzle are told apart by their logs: their moves, as a save code spells them.
// Whole codes would not do, since Coconut Shy's also hold a best score.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { hash } from "../../../_shared/hash.ts";

/** Every state of the four games has one, though `Status` does not promise it. */
export function logOf(game: Status): string {
  return (game as Status & { readonly log: string }).log;
}

export function isBegun(game: Status): boolean {
  return logOf(game) !== "";
}

export function isUnderWay(game: Status): boolean {
  return !game.over && isBegun(game);
}

export function isSame(one: Status, other: Status): boolean {
  return logOf(one) === logOf(other);
}

/** Whether a game begins with all the moves of another. */
export function continues(later: Status, earlier: Status): boolean {
  return logOf(later).startsWith(logOf(earlier));
}

/** Each game once, in the order in which they first come. */
export function distinct<State extends Status>(games: State[]): State[] {
  return [...new Map(games.map((game) => [logOf(game), game])).values()];
}

/** The game that a log makes of a puzzle, if the rules allow its moves. */
export function replayed<State extends Status>(
  rules: Rules<State>,
  puzzle: State,
  log: string,
): State | undefined {
  const puzzleCode = rules.puzzleCode(puzzle);
  const code = puzzleCode.slice(0, puzzleCode.lastIndexOf("-")) + log;
  const loaded = rules.load(`${code}-${hash(code)}`);
  return loaded.ok && logOf(loaded.state) === log ? loaded.state : undefined;
}
