import { checkState } from "../_shared/checks.ts";
import { DIGIT_PAIRS, readLog } from "../_shared/log.ts";
import { ID } from "./constants.ts";
import type { RaceMove, RaceState } from "./types.ts";

/** A turn is two digits: the tile's column, then its row. */
export const MOVES = DIGIT_PAIRS;

/** Writes a turn for the log. */
export function writeMove(x: number, y: number): string {
  return `${x}${y}`;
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
