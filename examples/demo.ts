/**
 * Plays every classic game with its solver: `deno task demo [SEED]`.
 *
 * @module
 */
import { dailySeed, GAMES } from "@village-fete/games";
import { printable } from "./printable.ts";
import { titleOf } from "./titles.ts";

const seed = Deno.args.join(" ") || dailySeed(new Date());

try {
  for (const game of Object.values(GAMES)) {
    const puzzle = game.create({ seed });
    const moves = game.solve(puzzle)!;
    const { state } = game.playAll(puzzle, moves);
    console.log(
      `== ${titleOf(game.ID)}, seed ${printable(seed)} ==\n\n${
        game.toText(puzzle)
      }\n`,
    );
    console.log(
      `After the solver's ${moves.length} moves:\n\n${game.toText(state)}\n`,
    );
    console.log(`${state.outcome}\n`);
  }
} catch (error) {
  if (!(error instanceof RangeError)) throw error;
  console.error(error.message);
  Deno.exit(2);
}
