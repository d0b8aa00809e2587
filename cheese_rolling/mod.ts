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
export { bestScore, review } from "./coach.ts";
export { load, puzzleCode, save, verify } from "./codes.ts";
export { ACTIONS, ID, LEVELS } from "./constants.ts";
export { createLevel } from "./create_level.ts";
export { generateLevel } from "./generate.ts";
export { history, legalMoves, play, playAll, restart, step } from "./play.ts";
export { hint, solve } from "./solve.ts";
export { create, start } from "./start.ts";
export { describe, narrate, RULES, toText } from "./text.ts";
