// What it costs to load and verify codes.
import { withChecksum } from "../../_shared/envelope.ts";
import { MAX_CODE_LENGTH } from "../../_shared/limits.ts";
import { accepted, assertFails, range } from "../../_shared/testing/results.ts";
import { cheeseRolling, GAMES, milkChurns } from "../../mod.ts";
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
      const code = GAMES[id].save(
        longGame(GAMES[id].create({ seed: "stubborn" }), moves).state,
      );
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

export function benchRefusals(): void {
  console.log("What a stranger's code can make a server do");
  const { state } = cheeseRolling.playAll(
    cheeseRolling.start("fete", 5),
    Array(36).fill("stay"),
  );
  const unsealed = cheeseRolling.save(state).replace(/-\w+$/, "");
  const code = withChecksum(
    unsealed.padEnd(MAX_CODE_LENGTH - "-checksum".length, "s"),
  );
  const altered = code.replace("sss", "ssd");
  assertFails(cheeseRolling.load(code), "illegal-move", "Move 37");
  assertFails(cheeseRolling.load(altered), "damaged", "altered");
  const { padded, damaged } = compare({
    padded: timed(1, 1, () => cheeseRolling.load(code)),
    damaged: timed(1, 1, () => cheeseRolling.load(altered)),
  });
  report(
    "padded, against a wrong checksum",
    `${duration(padded)} to ${duration(damaged)}, ${round(padded / damaged)}×`,
    "under 3×",
    padded / damaged < 3,
  );

  const puzzle = milkChurns.start(
    milkChurns.createLevel({ capacities: [10_000, 5001, 4999], target: 5000 })!,
  );
  const unplayed = milkChurns.save(puzzle);
  const { verify, load } = compare({
    verify: timed(1, 1, () => milkChurns.verify(puzzle, unplayed)),
    load: timed(1, 1, () => milkChurns.load(unplayed)),
  });
  report(
    "large churns: verify, against load",
    `${duration(verify)} to ${duration(load)}`,
  );
}
