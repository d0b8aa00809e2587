// Games of one puzzle are told apart by their logs: their moves, as a save code spells them.
import type { Status } from "@village-fete/games";
import { hash } from "../../../_shared/hash.ts";

/** Every state of the four games has one, though `Status` does not promise it. */
export function logOf(game: Status): string {
  return (game as Status & { readonly log: string }).log;
}

export function isBegun(game: Status): boolean {
  return logOf(game) !== "";
}

export function isSame(one: Status, other: Status): boolean {
  return logOf(one) === logOf(other);
}

/** Each game once, in the order in which they first come. */
export function distinct<State extends Status>(games: State[]): State[] {
  return [...new Map(games.map((game) => [logOf(game), game])).values()];
}

/** The save code that has nothing in it but a puzzle and a log. */
export function saveCodeOf(puzzleCode: string, log: string): string {
  const code = puzzleCode.slice(0, puzzleCode.lastIndexOf("-")) + log;
  return `${code}-${hash(code)}`;
}
