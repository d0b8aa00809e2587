import { checkState } from "../_shared/checks.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import { shortestPours } from "./_search.ts";
import { ID } from "./constants.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/**
 * Finds the fewest pours that win from here.
 *
 * @example Beating par
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(5);
 * assertEquals(playAll(state, solve(state)!).state.score, 1);
 * ```
 *
 * @param state The position.
 * @returns The pours: none if the level is won, and `null` if it cannot be.
 */
export function solve(state: ChurnsState): ChurnsMove[] | null {
  checkState(ID, state);
  if (state.phase === "won") return [];
  const pours = shortestPours({ ...state.level, fill: state.fill });
  return pours && state.pours + pours.length <= MAX_MOVES ? pours : null;
}

/**
 * Finds the first pour of a shortest way to win.
 *
 * @example The opening pour
 * ```ts
 * import { hint, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(hint(start(1)), [0, 1]);
 * ```
 *
 * @param state The position.
 * @returns The pour, or `null` at a dead end or once the game is over.
 */
export function hint(state: ChurnsState): ChurnsMove | null {
  return solve(state)?.[0] ?? null;
}
