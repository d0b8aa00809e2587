import { checkState } from "../_shared/checks.ts";
import { readLog } from "../_shared/log.ts";
import {
  acceptRestart,
  playEach,
  refuseIfOver,
  refuseUnlessPair,
} from "../_shared/moves.ts";
import { range } from "../_shared/numbers.ts";
import type { PlayAllResult, Result } from "../_shared/types.ts";
import { puzzleOf } from "./_puzzle.ts";
import { applyThrow, begin } from "./_rules.ts";
import { MOVES, throwAt, THROWS } from "./_throws.ts";
import { ID } from "./constants.ts";
import type {
  ShyEvent,
  ShyMove,
  ShyReason,
  ShyResult,
  ShyState,
} from "./types.ts";

/**
 * Throws a ball. A hit inside a coconut's square window knocks it off, and a
 * glancing hit wobbles it; wobbled twice, it falls.
 *
 * @example A throw and a refusal
 * ```ts
 * import { start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assert } from "@std/assert";
 *
 * const thrown = throwBall(start("fete"), 100, 0);
 * assert(thrown.ok && thrown.landing.height === 667);
 *
 * const refused = throwBall(start("fete"), 101, 0);
 * assert(!refused.ok && refused.reason === "invalid-power");
 * ```
 *
 * @param state The position.
 * @param power From 0 to 100, rounded to a whole number. It sets the height at the posts.
 * @param angle From -12 (left) to 12 (right) degrees, rounded to a tenth.
 * @returns The next state, its events and the `landing`, or a refusal.
 */
export function throwBall(
  state: ShyState,
  power: number,
  angle: number,
): ShyResult {
  return refuseIfOver(ID, state) ??
    applyThrow(puzzleOf(state), state, power, angle);
}

/**
 * Plays a throw that is given as one value.
 *
 * @example The same as `throwBall`
 * ```ts
 * import { play, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), [25, -3]), throwBall(start("fete"), 25, -3));
 * ```
 *
 * @param state The position.
 * @param move The throw, as `[power, angle]`.
 * @returns The next state, its events and the `landing`, or a refusal.
 */
export function play(state: ShyState, move: ShyMove): ShyResult {
  return refuseIfOver(ID, state) ??
    refuseUnlessPair(state, move, "[power, angle]") ??
    throwBall(state, move[0], move[1]);
}

/**
 * Plays all of the throws, or none if one is refused.
 *
 * @example The second throw is too wide
 * ```ts
 * import { playAll, start } from "@village-fete/games/coconut-shy";
 * import { assert } from "@std/assert";
 *
 * const result = playAll(start("fete"), [[25, 3], [25, 30]]);
 * assert(!result.ok && result.index === 1 && result.state.ballsLeft === 5);
 * ```
 *
 * @param state The position.
 * @param moves The throws, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: ShyState,
  moves: readonly ShyMove[],
): PlayAllResult<ShyState, ShyEvent, ShyReason> {
  return playEach(ID, play, state, moves);
}

/**
 * Goes back to exactly the state that `start` gave, so that replays and undo are
 * exact. To carry this game's total into the next, give
 * `{ best: state.best }` to `start` instead.
 *
 * @example Starting again
 * ```ts
 * import { restart, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const fresh = start("fete", { best: 7 });
 * assertEquals(restart(throwBall(fresh, 25, 3).state).state, fresh);
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(
  state: ShyState,
): Result<ShyState, ShyEvent, ShyReason> {
  checkState(ID, state);
  return acceptRestart(begin(puzzleOf(state), state.earlierBest));
}

/**
 * Lists every distinct throw.
 *
 * @example 101 powers at 241 angles
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(legalMoves(start("fete")).length, 24_341);
 * ```
 *
 * @param state The position.
 * @returns The throws, by power and then by angle. None once the game is over.
 */
export function legalMoves(state: ShyState): ShyMove[] {
  checkState(ID, state);
  return state.over ? [] : range(THROWS).map(throwAt);
}

/**
 * Lists the throws made, as they were rounded.
 *
 * @example After one throw
 * ```ts
 * import { history, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(history(throwBall(start("fete"), 24.6, -3.14).state), [[25, -3.1]]);
 * ```
 *
 * @param state The position.
 * @returns The throws, first to last.
 */
export function history(state: ShyState): ShyMove[] {
  checkState(ID, state);
  return readLog(MOVES, state.log);
}
