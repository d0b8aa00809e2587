/**
 * Mill Race: turn channel tiles until water runs from the sluice to the wheel.
 *
 * ```ts
 * import { hint, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * let state = start("2026-12-25");
 * while (!state.over) state = turn(state, ...hint(state)!).state;
 * assertEquals([state.phase, state.levelsCleared, state.overPar], ["won", 5, 0]);
 * ```
 *
 * @module
 */
export type * from "../_shared/types.ts";
export type * from "./types.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { ALLOWED_OVER_PAR, ID, LEVELS } from "./constants.ts";
export { flow, openSides } from "./flow.ts";
export { history } from "./history.ts";
export {
  create,
  legalMoves,
  play,
  playAll,
  restart,
  start,
  turn,
} from "./race.ts";
export { hint, solve } from "./solve.ts";
export { describe, toText } from "./text.ts";
