import { checkState } from "../_shared/checks.ts";
import { outlookOf, reviewWith } from "../_shared/coach.ts";
import type { Review } from "../_shared/types.ts";
import { lookAhead } from "./_look_ahead.ts";
import { ID } from "./constants.ts";
import { history, play, restart } from "./play.ts";
import type { ShyMove, ShyState } from "./types.ts";

/**
 * Finds the highest final score that can still be reached, even in a game that can
 * no longer be won.
 *
 * @example A miss costs one coconut
 * ```ts
 * import { bestScore, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(bestScore(start("fete")), 18);
 * assertEquals(bestScore(throwBall(start("fete"), 100, 0).state), 17);
 * ```
 *
 * @param state The position.
 * @returns The most coconuts down at the end, or the score itself once the game is over.
 */
export function bestScore(state: ShyState): number {
  checkState(ID, state);
  return outlookOf(state, lookAhead).bestScore!;
}

/**
 * Lists the throws that lowered `bestScore`, with what each cost and a better one.
 *
 * @example A second miss loses the bonus ball too
 * ```ts
 * import { playAll, review, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = playAll(start("fete"), [[100, 0], [100, 0]]);
 * assertEquals(review(state).mistakes.map(({ cost }) => cost), [1, 2]);
 * ```
 *
 * @param state A game, finished or not.
 * @returns The best score at the start, and the mistakes.
 */
export function review(state: ShyState): Review<ShyMove> {
  return reviewWith({ restart, history, play, lookAhead }, state);
}
