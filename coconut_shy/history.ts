import { checkState } from "../_shared/checks.ts";
import { type MoveFormat, readLog } from "../_shared/log.ts";
import { throwAt } from "./_throws.ts";
import { ID } from "./constants.ts";
import type { ShyMove, ShyState } from "./types.ts";

/** A throw is its number, as three digits of base 36. */
export const MOVES: MoveFormat<ShyMove> = {
  width: 3,
  read: (digits) => throwAt(parseInt(digits, 36)),
};

/** Writes a throw's number for the log. */
export function writeMove(number: number): string {
  return number.toString(36).padStart(MOVES.width, "0");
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
