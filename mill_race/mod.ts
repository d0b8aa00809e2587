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
export { bestScore, review } from "./coach.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { ALLOWED_OVER_PAR, ID, LEVELS } from "./constants.ts";
export { createLevel } from "./create_level.ts";
export { flow, openSides } from "./flow.ts";
export { generateLevel } from "./generate.ts";
export { history, legalMoves, play, playAll, restart, turn } from "./play.ts";
export { hint, solve } from "./solve.ts";
export { create, start } from "./start.ts";
export { describe, narrate, RULES, toText } from "./text.ts";
