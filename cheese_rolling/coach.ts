import { checkState } from "../_shared/checks.ts";
import { outlookOf, reviewWith } from "../_shared/coach.ts";
import type { Review } from "../_shared/types.ts";
import { lookAhead } from "./_look_ahead.ts";
import { ID } from "./constants.ts";
import { history, play, restart } from "./play.ts";
import type { HillMove, HillState } from "./types.ts";

/**
 * Finds the highest final score that can still be reached.
 *
 * @example Nothing, once the cheese is past
 * ```ts
 * import { bestScore, playAll, start } from "@village-fete/games/cheese-rolling";
 * import { assert, assertEquals } from "@std/assert";
 *
 * assert(bestScore(start("fete")) > 0);
 * assertEquals(bestScore(playAll(start("fete"), Array(5).fill("stay")).state), 0);
 * ```
 *
 * @param state The position.
 * @returns The rows left at the earliest catch, 0 if no catch is left, or the score
 * itself once the game is over.
 */
export function bestScore(state: HillState): number {
  checkState(ID, state);
  return outlookOf(state, lookAhead).bestScore!;
}

/**
 * Lists the actions that lowered `bestScore`, with what each cost and a better one.
 *
 * @example Standing still loses the cheese
 * ```ts
 * import { playAll, review, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = playAll(start("fete"), Array(5).fill("stay"));
 * assertEquals(review(state).mistakes.at(-1)?.fatal, true);
 * ```
 *
 * @param state A game, finished or not.
 * @returns The best score at the start, and the mistakes.
 */
export function review(state: HillState): Review<HillMove> {
  return reviewWith({ restart, history, play, lookAhead }, state);
}
