/**
 * Milk Churns: pour between three churns to leave an exact amount in one of them.
 *
 * ```ts
 * import { pour, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * let state = start(1); // Churns of 5, 3 and 2 pints; the target is 1.
 * state = pour(state, 0, 1).state;
 * state = pour(state, 1, 2).state;
 * assertEquals(state.outcome, "You measured 1 pint in 2 pours: 1 under par.");
 * ```
 *
 * @module
 */
export type * from "../_shared/types.ts";
export type * from "./types.ts";
export {
  legalMoves,
  play,
  playAll,
  pour,
  restart,
  start,
  undo,
} from "./churns.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { DIFFICULTIES, ID, LEVELS } from "./constants.ts";
export { createLevel } from "./create_level.ts";
export { create, generateLevel } from "./generate.ts";
export { history } from "./history.ts";
export { hint, solve } from "./solve.ts";
export { describe, toText } from "./text.ts";
