/**
 * Cheese Rolling: run down the hill, dodge the tussocks and catch the cheese.
 * A move is `"left"`, `"right"`, `"down"` or `"stay"`.
 *
 * `create` makes a puzzle from a seed and a grade, from 1 to 7. `play` gives the state
 * after a move, and `hint` a best move. `save` writes the game as a code, which `verify`
 * replays to prove its score. For code that takes any game, see `getGame` in the root.
 *
 * ```ts
 * import { create, hint, play, save, verify } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const puzzle = create({ seed: "2026-12-25", grade: 3 });
 * let state = puzzle;
 * while (!state.over) state = play(state, hint(state)!).state;
 *
 * assertEquals(state.phase, "won");
 * assertEquals(verify(puzzle, save(state)), { ok: true, state });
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
