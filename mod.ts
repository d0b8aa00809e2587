/**
 * The rules of four village-fair games: Milk Churns, Mill Race, Cheese Rolling
 * and Coconut Shy. Plain data in, plain data out.
 *
 * Every game is played alike. `create` makes a puzzle from a seed and a grade, from
 * 1 to 7. `play` gives the state after a move, and `hint` a best move. `save` writes
 * the game as a code, which `verify` replays to prove its score.
 *
 * `getGame` gives any game by its ID. For one game, import from its subpath, such as
 * `@village-fete/games/mill-race`, which tree-shakes.
 *
 * ```ts
 * import { dailySeed, getGame } from "@village-fete/games";
 * import { assertEquals } from "@std/assert";
 *
 * const game = getGame("mill-race");
 * const puzzle = game.create({ seed: dailySeed(new Date()), grade: 3 });
 * let state = puzzle;
 * while (!state.over) state = game.play(state, game.hint(state)!).state;
 *
 * assertEquals(state.phase, "won");
 * assertEquals(game.verify(puzzle, game.save(state)), { ok: true, state });
 * ```
 *
 * @module
 */
export type * from "./_shared/types.ts";
export { dailySeed } from "./_shared/daily_seed.ts";
export * from "./games.ts";

export * as milkChurns from "./milk_churns/mod.ts";
export * as millRace from "./mill_race/mod.ts";
export * as cheeseRolling from "./cheese_rolling/mod.ts";
export * as coconutShy from "./coconut_shy/mod.ts";

export type * from "./milk_churns/types.ts";
export type * from "./mill_race/types.ts";
export type * from "./cheese_rolling/types.ts";
export type * from "./coconut_shy/types.ts";
