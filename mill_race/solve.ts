import { checkState } from "../_shared/checks.ts";
import { outlookOf } from "../_shared/coach.ts";
import { findClearing, lookAhead, outlookBy } from "./_look_ahead.ts";
import { puzzleOf } from "./_puzzle.ts";
import { ID } from "./constants.ts";
import type { RaceMove, RaceState } from "./types.ts";

/**
 * Finds the fewest turns that clear this level and every later one. On a board built
 * to pass the search's bound, this and `hint` use the best route found.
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
  if (state.over) return state.phase === "won" ? [] : null;
  const { turns } = findClearing(state);
  if (!outlookBy(state, turns).canWin) return null;
  const puzzle = puzzleOf(state);
  for (let level = state.level + 1; level <= puzzle.lastLevel; level++) {
    turns.push(...findClearing(puzzle.stage(level)).turns);
  }
  return turns;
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
  return outlookOf(state, lookAhead).hint;
}
