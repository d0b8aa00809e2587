/**
 * Milk Churns: pour between churns to leave an exact amount in one of them.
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
export { bestScore, review } from "./coach.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { DIFFICULTIES, ID, LEVELS } from "./constants.ts";
export { create } from "./create.ts";
export { createLevel } from "./create_level.ts";
export { generateLevel } from "./generate.ts";
export {
  history,
  legalMoves,
  play,
  playAll,
  pour,
  restart,
  undo,
} from "./play.ts";
export { hint, solve } from "./solve.ts";
export { start } from "./start.ts";
export { describe, narrate, RULES, toText } from "./text.ts";
