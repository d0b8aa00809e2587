import { checkState } from "../_shared/checks.ts";
import { type MoveFormat, readLog } from "../_shared/log.ts";
import { ACTIONS, ID } from "./constants.ts";
import type { HillMove, HillState } from "./types.ts";

/** An action is its first letter. */
export const MOVES: MoveFormat<HillMove> = {
  width: 1,
  read: (letter) =>
    ACTIONS.find((action) => action[0] === letter) ?? letter as HillMove,
};

/** Writes an action for the log. */
export function writeMove(action: HillMove): string {
  return action[0]!;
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
