// Games of one puzzle are told apart by their logs: their moves, as a save code spells them.
import { hash } from "../../../_shared/hash.ts";
import type { GameState } from "./rules.ts";

export function isBegun(game: GameState): boolean {
  return game.log !== "";
}

export function isSame(one: GameState, other: GameState): boolean {
  return one.log === other.log;
}

/** Removes repeated games, and keeps the order in which they first come. */
export function distinct(games: GameState[]): GameState[] {
  return [...new Map(games.map((game) => [game.log, game])).values()];
}

/** Builds a save code from just a puzzle and a log. */
export function saveCodeOf(puzzleCode: string, log: string): string {
  const code = puzzleCode.slice(0, puzzleCode.lastIndexOf("-")) + log;
  return `${code}-${hash(code)}`;
}
