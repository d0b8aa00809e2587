import { checkState } from "../_shared/checks.ts";
import { layOut } from "./_generate.ts";
import { coordinates } from "./_grid.ts";
import { fewestTurns } from "./_route.ts";
import { ALLOWED_OVER_PAR, ID, LEVELS } from "./constants.ts";
import type { Board, RaceMove, RaceState } from "./types.ts";

/**
 * Finds the fewest turns that clear this level and every later one.
 *
 * @example The last two levels
 * ```ts
 * import { solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(solve(start("fete", 4))?.length, 13 + 16);
 * ```
 *
 * @param state The position.
 * @returns The turns: none if the game is won, and `null` if even they end too far over par.
 */
export function solve(state: RaceState): RaceMove[] | null {
  checkState(ID, state);
  // A finished game needs no case of its own: its board takes no more turns, and a lost one is too far over par.
  const moves = clear(state.board);
  const leftWithinPar = Math.max(0, state.par - state.moves);
  if (state.overPar + moves.length - leftWithinPar > ALLOWED_OVER_PAR) {
    return null;
  }
  for (let level = state.level + 1; level <= LEVELS.length; level++) {
    moves.push(...clear(layOut(state.seed, level).board));
  }
  return moves;
}

/**
 * Finds the first turn of a shortest way to clear this level, even when the game
 * can no longer be won.
 *
 * @example Hints clear a level at par
 * ```ts
 * import { hint, play, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * let state = start("fete");
 * while (state.level === 1) state = play(state, hint(state)!).state;
 * assertEquals(state.overPar, 0);
 * ```
 *
 * @param state The position.
 * @returns The turn, or `null` once the game is over.
 */
export function hint(state: RaceState): RaceMove | null {
  checkState(ID, state);
  return state.over ? null : clear(state.board)[0]!;
}

function clear(board: Board): RaceMove[] {
  return fewestTurns(board).map((cell) => coordinates(board, cell));
}
