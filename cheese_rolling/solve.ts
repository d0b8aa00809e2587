import { checkState } from "../_shared/checks.ts";
import { actionsFor, findCatches } from "./_catches.ts";
import { ID } from "./constants.ts";
import type { HillMove, HillState } from "./types.ts";

/**
 * Finds the earliest catch, and the way to it with the fewest trips.
 *
 * @example Every hill can be won
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete", 5);
 * assertEquals(playAll(state, solve(state)!).state.phase, "won");
 * ```
 *
 * @param state The position.
 * @returns The actions: none if the cheese is caught, and `null` if it cannot be.
 */
export function solve(state: HillState): HillMove[] | null {
  checkState(ID, state);
  if (state.phase === "won") return [];
  const [earliest] = findCatches(state);
  return earliest ? actionsFor(state, earliest) : null;
}

/**
 * Finds the first action of the earliest catch.
 *
 * @example No help once the cheese is past
 * ```ts
 * import { hint, playAll, start } from "@village-fete/games/cheese-rolling";
 * import { assert, assertEquals } from "@std/assert";
 *
 * assert(hint(start("fete")));
 * assertEquals(hint(playAll(start("fete"), Array(5).fill("stay")).state), null);
 * ```
 *
 * @param state The position.
 * @returns The action, or `null` if no catch is left: every loss scores the same.
 */
export function hint(state: HillState): HillMove | null {
  return solve(state)?.[0] ?? null;
}
