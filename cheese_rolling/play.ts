import { checkState } from "../_shared/checks.ts";
import { readLog } from "../_shared/log.ts";
import { acceptRestart, playEach, refuseIfOver } from "../_shared/moves.ts";
import type { PlayAllResult } from "../_shared/types.ts";
import { puzzleOf } from "./_puzzle.ts";
import { applyStep, begin } from "./_rules.ts";
import { ACTIONS, ID, MOVES } from "./constants.ts";
import type {
  HillEvent,
  HillMove,
  HillReason,
  HillResult,
  HillState,
} from "./types.ts";

/**
 * Plays one tick: the runner moves, the cheese rolls a row, and then the catch is
 * tested. A tripped runner's action is accepted and ignored. A refusal takes no
 * tick, so a real-time page sends `stay` after one.
 *
 * @example Only running down keeps the lead
 * ```ts
 * import { start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(step(start("fete"), "down").state.lead, 4);
 * assertEquals(step(start("fete"), "stay").state.lead, 3);
 * ```
 *
 * @param state The position.
 * @param action One of `ACTIONS`.
 * @returns The next state and its events, or a refusal.
 */
export function step(state: HillState, action: HillMove): HillResult {
  return refuseIfOver(ID, state) ?? applyStep(state, action);
}

/**
 * Plays one tick, under the name that all games share.
 *
 * @example The same as `step`
 * ```ts
 * import { play, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), "down"), step(start("fete"), "down"));
 * ```
 *
 * @param state The position.
 * @param move One of `ACTIONS`.
 * @returns The next state and its events, or a refusal.
 */
export function play(state: HillState, move: HillMove): HillResult {
  return step(state, move);
}

/**
 * Plays all of the actions, or none if one is refused.
 *
 * @example Three ticks
 * ```ts
 * import { playAll, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(playAll(start("fete"), ["down", "stay", "down"]).state.tick, 3);
 * ```
 *
 * @param state The position.
 * @param moves The actions, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: HillState,
  moves: readonly HillMove[],
): PlayAllResult<HillState, HillEvent, HillReason> {
  return playEach(ID, step, state, moves);
}

/**
 * Goes back to the top of the same hill.
 *
 * @example Starting again
 * ```ts
 * import { restart, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(restart(step(start("fete"), "down").state).state, start("fete"));
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(state: HillState): HillResult {
  checkState(ID, state);
  return acceptRestart(begin(puzzleOf(state)));
}

/**
 * Lists the actions that would be accepted.
 *
 * @example In an edge lane, one way is off the hill
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(legalMoves(start("fete")).length, 3);
 * ```
 *
 * @param state The position.
 * @returns The actions, in the order of `ACTIONS`. None once the game is over.
 */
export function legalMoves(state: HillState): HillMove[] {
  return ACTIONS.filter((action) => step(state, action).ok);
}

/**
 * Lists the actions sent, those that a tripped runner ignored included.
 *
 * @example After one tick
 * ```ts
 * import { history, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(history(step(start("fete"), "down").state), ["down"]);
 * ```
 *
 * @param state The position.
 * @returns The actions, one for each tick.
 */
export function history(state: HillState): HillMove[] {
  checkState(ID, state);
  return readLog(MOVES, state.log);
}
