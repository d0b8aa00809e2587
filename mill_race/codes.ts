import {
  loadWith,
  puzzleCodeWith,
  saveWith,
  verifyWith,
} from "../_shared/codes.ts";
import type { Loaded } from "../_shared/types.ts";
import { CODEC } from "./_codec.ts";
import type { RaceState } from "./types.ts";

/**
 * Writes a short code that holds the puzzle and the moves so far.
 *
 * @example Saving and resuming
 * ```ts
 * import { hint, load, play, save, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = play(start("fete"), hint(start("fete"))!);
 * assertEquals(load(save(state)), { ok: true, state });
 * ```
 *
 * @param state The position.
 * @returns The code: ASCII letters, digits and hyphens.
 */
export function save(state: RaceState): string {
  return saveWith(CODEC, state);
}

/**
 * Finds the code in a text that a person has pasted, and replays its moves. A bad
 * code never throws.
 *
 * @example A code that was cut short
 * ```ts
 * import { load, save, start } from "@village-fete/games/mill-race";
 * import { assert } from "@std/assert";
 *
 * const loaded = load(save(start("fete")).slice(0, -3));
 * assert(!loaded.ok && loaded.reason === "damaged");
 * ```
 *
 * @param code A code from `save` or `puzzleCode`.
 * @returns The state, or why the code was not accepted.
 */
export function load(code: unknown): Loaded<RaceState> {
  return loadWith(CODEC, code);
}

/**
 * Writes the code of the puzzle alone: a link that spoils nothing, and a leaderboard's key.
 *
 * @example The same at every move
 * ```ts
 * import { hint, play, puzzleCode, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(puzzleCode(play(state, hint(state)!).state), puzzleCode(state));
 * ```
 *
 * @param state Any position of the puzzle.
 * @returns A code that loads to the puzzle's beginning.
 */
export function puzzleCode(state: RaceState): string {
  return puzzleCodeWith(CODEC, state);
}

/**
 * Checks that a code is a finished game, won or lost, of your puzzle. Only its
 * moves reach the verified state. A bad code never throws.
 *
 * @example A score that can be trusted
 * ```ts
 * import { playAll, save, solve, start, verify } from "@village-fete/games/mill-race";
 * import { assert } from "@std/assert";
 *
 * const puzzle = start("fete");
 * const code = save(playAll(puzzle, solve(puzzle)!).state);
 * assert(verify(puzzle, code).ok);
 * assert(!verify(start("fair"), code).ok);
 * ```
 *
 * @param puzzle Any position of the puzzle that was set.
 * @param code The player's save code.
 * @returns The finished state, or why the code was not accepted.
 */
export function verify(puzzle: RaceState, code: unknown): Loaded<RaceState> {
  return verifyWith(CODEC, puzzle, code);
}
