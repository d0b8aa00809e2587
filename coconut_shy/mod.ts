/**
 * Coconut Shy: choose a power and an angle, allow for the breeze, and knock
 * coconuts off their posts.
 *
 * ```ts
 * import { hint, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * let state = start("2026-12-25");
 * while (!state.over) state = throwBall(state, ...hint(state)!).state;
 * assertEquals(state.outcome, "You win a prize! 18 coconuts down.");
 * ```
 *
 * @module
 */
export type * from "../_shared/types.ts";
export type * from "./types.ts";
export { bestScore, review } from "./coach.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export {
  ANGLE_RANGE,
  COCONUT_WIDTH,
  GLANCE_RADIUS,
  ID,
  POWER_RANGE,
  ROUNDS,
  WIN_AT,
  WINDOW,
} from "./constants.ts";
export { createLevel } from "./create_level.ts";
export { trajectory } from "./flight.ts";
export { generateLevel } from "./generate.ts";
export {
  history,
  legalMoves,
  play,
  playAll,
  restart,
  throwBall,
} from "./play.ts";
export { hint, solve } from "./solve.ts";
export { create, start } from "./start.ts";
export { describe, narrate, RULES, toText } from "./text.ts";
