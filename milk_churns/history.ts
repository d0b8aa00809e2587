import { checkState } from "../_shared/checks.ts";
import { DIGIT_PAIRS, readLog } from "../_shared/log.ts";
import { ID } from "./constants.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/** A pour is two digits: its source, then its receiver. */
export const MOVES = DIGIT_PAIRS;

/** Writes a pour for the log. */
export function writeMove(from: number, to: number): string {
  return `${from}${to}`;
}

/**
 * Lists the pours made and not undone.
 *
 * @example After one pour
 * ```ts
 * import { history, pour, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(history(pour(start(1), 0, 2).state), [[0, 2]]);
 * ```
 *
 * @param state The position.
 * @returns The pours, first to last.
 */
export function history(state: ChurnsState): ChurnsMove[] {
  checkState(ID, state);
  return readLog(MOVES, state.log);
}
