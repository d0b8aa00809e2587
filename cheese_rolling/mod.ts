/**
 * Cheese Rolling: run down the hill, dodge the tussocks and catch the cheese.
 *
 * ```ts
 * import { hint, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * let state = start("2026-12-25", 3);
 * while (!state.over) state = step(state, hint(state) ?? "stay").state;
 * assertEquals(state.runner, state.cheese);
 * ```
 *
 * @module
 */
export type * from "../_shared/types.ts";
export type * from "./types.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { ACTIONS, ID, LEVELS } from "./constants.ts";
export {
  create,
  legalMoves,
  play,
  playAll,
  restart,
  start,
  step,
} from "./hill.ts";
export { history } from "./history.ts";
export { hint, solve } from "./solve.ts";
export { describe, toText } from "./text.ts";
