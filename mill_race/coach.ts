import { checkState } from "../_shared/checks.ts";
import { type Outlook, outlookOf, reviewWith } from "../_shared/coach.ts";
import { cannotUseError } from "../_shared/errors.ts";
import type { Review } from "../_shared/types.ts";
import { findClearing, lookAhead, outlookBy } from "./_look_ahead.ts";
import { ID } from "./constants.ts";
import { history, play, restart } from "./play.ts";
import type { RaceMove, RaceState } from "./types.ts";

/** The most search steps in a review. Each move takes one for every tile, or a few times that. */
const MAX_REVIEW_STEPS = 15_000_000;

/**
 * Finds the highest final score that can still be reached, even in a game that can
 * no longer be won. On a board built to pass the search's bound, it is the score of
 * the best route found.
 *
 * @example A tile that was right takes four turns to come round
 * ```ts
 * import { bestScore, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(bestScore(state), 0);
 * assertEquals(bestScore(turn(state, 1, 1).state), -4);
 * ```
 *
 * @param state The position.
 * @returns Minus the fewest turns over par, or the score itself once the game is over.
 */
export function bestScore(state: RaceState): number {
  checkState(ID, state);
  return outlookOf(state, lookAhead).bestScore!;
}

/**
 * Lists the turns that lowered `bestScore`, with what each cost and a better one.
 *
 * @example One wrong turn
 * ```ts
 * import { hint, review, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const { best, mistakes } = review(turn(state, 1, 1).state);
 * assertEquals([best, mistakes.length, mistakes[0]?.better], [0, 1, hint(state)]);
 * ```
 *
 * @param state A game, finished or not.
 * @returns The best score at the start, and the mistakes.
 * @throws {RangeError} If the review would take over 15,000,000 search steps, which is
 * about 10,000 moves at 32 by 32, or if a position is past the bound on one search.
 */
export function review(state: RaceState): Review<RaceMove> {
  const moves = history(state);
  let stepsLeft = MAX_REVIEW_STEPS;
  let bestTurns: RaceMove[] = [];

  function search(position: RaceState): RaceMove[] {
    const { turns, exact, steps } = findClearing(position);
    stepsLeft -= steps;
    if (exact && stepsLeft >= 0) return turns;
    throw cannotUseError(
      "this game for a review",
      "on its board, the limit on search steps allows only " +
        `the first ${position.totalMoves - 1} of its ${moves.length} moves`,
    );
  }

  function lookAheadInTurn(position: RaceState): Outlook<RaceMove> {
    // After the hinted turn, the rest of the same route is still the best.
    const followedHint = position.moves > 0 &&
      String(moves[position.totalMoves - 1]) === String(bestTurns[0]);
    bestTurns = followedHint ? bestTurns.slice(1) : search(position);
    return outlookBy(position, bestTurns);
  }

  return reviewWith({
    restart,
    history: () => moves,
    play,
    lookAhead: lookAheadInTurn,
  }, state);
}
