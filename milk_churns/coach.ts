import { checkState } from "../_shared/checks.ts";
import { outlookOf, reviewWith } from "../_shared/coach.ts";
import type { Review } from "../_shared/types.ts";
import { lookAhead, lookAheadIn } from "./_look_ahead.ts";
import { ID } from "./constants.ts";
import { history, play, restart } from "./play.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/**
 * Finds the highest final score that can still be reached, without `undo`.
 *
 * @example One way beats par, and the other makes it
 * ```ts
 * import { bestScore, pour, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(bestScore(start(1)), 1);
 * assertEquals(bestScore(pour(start(1), 0, 2).state), 0);
 * ```
 *
 * @param state The position.
 * @returns Par minus the fewest pours in all, or the score itself once the game is
 * over. It is `null` at a dead end, and when too few pours are left before the move limit.
 */
export function bestScore(state: ChurnsState): number | null {
  checkState(ID, state);
  return outlookOf(state, lookAhead).bestScore;
}

/**
 * Lists the pours that lowered `bestScore`, with what each cost and a better one.
 * Pours that were undone are no part of the game.
 *
 * @example The longer way round
 * ```ts
 * import { pour, review, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(review(pour(start(1), 0, 2).state), {
 *   best: 1,
 *   mistakes: [{ index: 0, move: [0, 2], better: [0, 1], cost: 1, fatal: false }],
 * });
 * ```
 *
 * @param state A game, finished or not.
 * @returns The best score at the start, and the mistakes.
 */
export function review(state: ChurnsState): Review<ChurnsMove> {
  checkState(ID, state);
  return reviewWith({
    restart,
    history,
    play,
    lookAhead: lookAheadIn(state.level),
  }, state);
}
