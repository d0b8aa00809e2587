// What a review costs.
import { range } from "../../_shared/testing/results.ts";
import { type AnyState, type GameId, getGame, millRace } from "../../mod.ts";
import { FULL_GAMES, positionsOf } from "../contract/plays.ts";
import { longGame } from "./long_game.ts";
import {
  compare,
  duration,
  report,
  reportAgainstFrame,
  round,
  timed,
} from "./measure.ts";

export function benchReview(): void {
  console.log("review of a simulated player's game at grade 7, p99 over 300");
  for (const game of FULL_GAMES) {
    const ends = range(300).map((seed) =>
      positionsOf(game, {
        seed,
        kind: { grade: 7 },
        skill: 80,
        moves: 200,
        whim: seed,
      }).at(-1)!
    );
    reportAgainstFrame(game.ID, ends.map((state) => () => game.review(state)));
  }

  console.log(
    "review of 10,000 moves against 1,000, in the games that can last that long",
  );
  const puzzles: Record<string, AnyState> = {
    "milk-churns, grade 7": getGame("milk-churns").create({
      seed: 1,
      grade: 7,
    }),
    "mill-race, grade 7": millRace.create({ seed: 1, grade: 7 }),
    "mill-race, 32×32": millRace.start(
      millRace.generateLevel(1, { width: 32 }),
    ),
  };
  for (const [name, puzzle] of Object.entries(puzzles)) {
    const id: GameId = puzzle.game;
    const reviewOf = (moves: number) => {
      const { state } = longGame(puzzle, moves);
      return timed(1, 1, () => getGame(id).review(state));
    };
    const { short, long } = compare({
      short: reviewOf(1000),
      long: reviewOf(10_000),
    }, 5);
    report(
      name,
      `${duration(long)} to ${duration(short)}, ${round(long / short)}×`,
      "linear",
      long / short < 12,
    );
  }
}
