// What it costs to load and verify codes.
import { accepted, range } from "../../_shared/testing/results.ts";
import { GAMES } from "../../mod.ts";
import { longGame } from "./long_game.ts";
import { compare, duration, heapOf, report, round, timed } from "./measure.ts";

const DAILIES = 100;

export function benchVerify(): void {
  console.log(
    "verify of well-played games from level 1, and the heap that each verified state keeps",
  );
  for (const game of Object.values(GAMES)) {
    const entries = range(DAILIES).map((seed) => {
      const puzzle = game.create({ seed });
      return {
        puzzle,
        code: game.save(game.playAll(puzzle, game.solve(puzzle)!).state),
      };
    });
    const verify = (index: number): unknown => {
      const { puzzle, code } = entries[index % DAILIES]!;
      return accepted(game.verify(puzzle, code)).state;
    };
    const { each } = compare({
      each: timed(DAILIES, 1, () => range(DAILIES).map(verify)),
    });
    report(
      game.ID,
      `${round(1000 / each)} games a second, ` +
        `${round(heapOf(2000, verify))} bytes a game`,
    );
  }
}

export function benchLongCodes(): void {
  console.log("load of 100,000 moves against 10,000");
  for (const id of ["milk-churns", "mill-race"] as const) {
    const loader = (moves: number): () => unknown => {
      const code = GAMES[id].save(longGame(id, moves).state);
      return () => accepted(GAMES[id].load(code));
    };
    const [loadShort, loadLong] = [loader(10_000), loader(100_000)];
    const { short, half, long } = compare({
      short: timed(1, 1, loadShort),
      half: timed(1, 1, loader(50_000)),
      long: timed(1, 1, loadLong),
    });
    const [light, heavy] = [heapOf(10, loadShort), heapOf(10, loadLong)];
    report(
      `${id} time`,
      `${duration(long)} to ${duration(short)}, ${round(long / short)}× ` +
        `(${round(long / half)}× that of 50,000)`,
    );
    report(
      `${id} heap`,
      `${round(heavy / 1000)} kB to ${round(light / 1000)} kB, ` +
        `${round(heavy / light)}×`,
    );
  }
}
