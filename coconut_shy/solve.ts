// A ball can fell one coconut at most, and every coconut is within reach in every
// breeze. So felling one with each ball is the best play, and earns every bonus ball.
import { checkState } from "../_shared/checks.ts";
import { ID } from "./constants.ts";
import { aimAt } from "./flight.ts";
import { play } from "./shy.ts";
import type { ShyMove, ShyState } from "./types.ts";

/**
 * Finds throws that fell the most coconuts from here to the end.
 *
 * @example A perfect game
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(playAll(state, solve(state)!).state.down, 18);
 * ```
 *
 * @param state The position.
 * @returns The throws: none if the game is won, and `null` if even they fell too few.
 */
export function solve(state: ShyState): ShyMove[] | null {
  checkState(ID, state);
  const moves: ShyMove[] = [];
  for (let move = hint(state); move; move = hint(state)) {
    const result = play(state, move);
    if (!result.ok) break;
    moves.push(move);
    state = result.state;
  }
  return state.phase === "won" ? moves : null;
}

/**
 * Finds the throw at the centre of the leftmost standing coconut, even when the
 * game can no longer be won.
 *
 * @example A sure hit
 * ```ts
 * import { hint, play, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(play(state, hint(state)!).state.down, 1);
 * ```
 *
 * @param state The position.
 * @returns The throw, or `null` once the game is over.
 */
export function hint(state: ShyState): ShyMove | null {
  checkState(ID, state);
  if (state.over) return null;
  return aimAt(
    state.distance,
    state.breeze,
    state.coconuts.find(({ status }) => status !== "down")!,
  );
}
