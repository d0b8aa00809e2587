import { checkState } from "../_shared/checks.ts";
import { readLog } from "../_shared/log.ts";
import {
  acceptRestart,
  playEach,
  refuseIfOver,
  refuseUnlessPair,
} from "../_shared/moves.ts";
import type { PlayAllResult } from "../_shared/types.ts";
import { puzzleOf } from "./_puzzle.ts";
import { applyTurn, begin, turnable } from "./_rules.ts";
import { ID, MOVES } from "./constants.ts";
import type {
  RaceEvent,
  RaceMove,
  RaceReason,
  RaceResult,
  RaceState,
} from "./types.ts";

/**
 * Turns a tile a quarter turn clockwise. If the water then reaches the wheel,
 * the level is cleared and the next one starts, if there is one.
 *
 * @example A turn and a refusal
 * ```ts
 * import { start, turn } from "@village-fete/games/mill-race";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const { x, y } = state.board.sluice;
 * assertEquals(turn(state, x, y).state.moves, 1);
 *
 * const refused = turn(state, 9, 9);
 * assert(!refused.ok && refused.reason === "off-grid");
 * ```
 *
 * @param state The position.
 * @param x The tile's column, from 0 at the left.
 * @param y The tile's row, from 0 at the top.
 * @returns The next state and its events, or a refusal.
 */
export function turn(state: RaceState, x: number, y: number): RaceResult {
  return refuseIfOver(ID, state) ?? applyTurn(puzzleOf(state), state, x, y);
}

/**
 * Plays a turn that is given as one value.
 *
 * @example The same as `turn`
 * ```ts
 * import { play, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), [1, 2]), turn(start("fete"), 1, 2));
 * ```
 *
 * @param state The position.
 * @param move The tile, as `[x, y]`.
 * @returns The next state and its events, or a refusal.
 */
export function play(state: RaceState, move: RaceMove): RaceResult {
  return refuseIfOver(ID, state) ?? refuseUnlessPair(state, move, "[x, y]") ??
    turn(state, move[0], move[1]);
}

/**
 * Plays all of the turns, or none if one is refused.
 *
 * @example Every level at par
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(playAll(state, solve(state)!).state.levelsCleared, 5);
 * ```
 *
 * @param state The position.
 * @param moves The turns, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: RaceState,
  moves: readonly RaceMove[],
): PlayAllResult<RaceState, RaceEvent, RaceReason> {
  return playEach(ID, play, state, moves);
}

/**
 * Goes back to the board that the game began with.
 *
 * @example Starting again
 * ```ts
 * import { playAll, restart, solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const fresh = start("fete", 4);
 * assertEquals(restart(playAll(fresh, solve(fresh)!).state).state, fresh);
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(state: RaceState): RaceResult {
  checkState(ID, state);
  return acceptRestart(begin(puzzleOf(state)));
}

/**
 * Lists the turns that would be accepted: one for each tile that is not blank.
 *
 * @example Counting the channels
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const channels = state.board.tiles.filter((tile) => tile.kind !== "blank");
 * assertEquals(legalMoves(state).length, channels.length);
 * ```
 *
 * @param state The position.
 * @returns The turns, row by row. None once the game is over.
 */
export function legalMoves(state: RaceState): RaceMove[] {
  checkState(ID, state);
  return state.over ? [] : turnable(state.board);
}

/**
 * Lists the turns made, on every level so far.
 *
 * @example After one turn
 * ```ts
 * import { history, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const { x, y } = state.board.wheel;
 * assertEquals(history(turn(state, x, y).state), [[x, y]]);
 * ```
 *
 * @param state The position.
 * @returns The turns, first to last.
 */
export function history(state: RaceState): RaceMove[] {
  checkState(ID, state);
  return readLog(MOVES, state.log);
}
