/**
 * The rules of four village-fair games: Milk Churns, Mill Race, Cheese Rolling
 * and Coconut Shy. Plain data in, plain data out.
 *
 * This entry point is for code that works with any game. For one game, import
 * from its subpath, such as `@village-fete/games/mill-race`, which tree-shakes.
 *
 * ```ts
 * import { dailySeed, GAMES } from "@village-fete/games";
 * import { assert } from "@std/assert";
 *
 * for (const game of Object.values(GAMES)) {
 *   const puzzle = game.create({ seed: dailySeed(new Date()) });
 *   const { state } = game.playAll(puzzle, game.solve(puzzle)!);
 *   assert(game.verify(puzzle, game.save(state)).ok);
 * }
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
