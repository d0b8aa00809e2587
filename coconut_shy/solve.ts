import { checkState } from "../_shared/checks.ts";
import { sureThrow } from "./_look_ahead.ts";
import { ID } from "./constants.ts";
import { play } from "./play.ts";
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
  let latest = state;
  while (!latest.over) {
    const move = sureThrow(latest);
    const result = play(latest, move);
    if (!result.ok) return null; // Only a corrupt state leads here.
    moves.push(move);
    latest = result.state;
  }
  return latest.phase === "won" ? moves : null;
}

/**
 * Finds a throw that knocks the leftmost standing coconut off, even when the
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
  return state.over ? null : sureThrow(state);
}
