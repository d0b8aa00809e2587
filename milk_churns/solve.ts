import { checkState } from "../_shared/checks.ts";
import { winningPours } from "./_look_ahead.ts";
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
  return winningPours(state);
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
 * @returns The pour, or `null` if the level cannot be won from here, or once the game is over.
 */
export function hint(state: ChurnsState): ChurnsMove | null {
  return solve(state)?.[0] ?? null;
}
