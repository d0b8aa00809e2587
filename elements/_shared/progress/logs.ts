// Games of one puzzle are told apart by their logs: their moves, as a save code spells them.
import { hash } from "../../../_shared/hash.ts";
import type { GameState, Rules } from "./rules.ts";

export function isBegun(game: GameState): boolean {
  return game.log !== "";
}

export function isSame(one: GameState, other: GameState): boolean {
  return one.log === other.log;
}

/** Builds a save code from just a puzzle and a log. */
export function saveCodeOf(puzzleCode: string, log: string): string {
  const code = puzzleCode.slice(0, puzzleCode.lastIndexOf("-")) + log;
  return `${code}-${hash(code)}`;
}

/** The game that a log makes in a puzzle. Loading it is far quicker than playing its moves, but may search the level again. */
export function loadLog(
  rules: Rules,
  puzzle: GameState,
  log: string,
): GameState | undefined {
  const loaded = rules.load(saveCodeOf(rules.puzzleCode(puzzle), log));
  return loaded.ok && loaded.state.log === log ? loaded.state : undefined;
}
