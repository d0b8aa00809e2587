// What it costs to make and solve puzzles.
import { assertEquals } from "@std/assert";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { levelsOf } from "../contract/puzzles.ts";
import { range } from "../../_shared/testing/results.ts";
import { GAMES, millRace } from "../../mod.ts";
import { findProgram } from "../project.ts";
import {
  compare,
  duration,
  report,
  reportAgainstFrame,
  round,
  speedUp,
  timed,
} from "./measure.ts";

/** Each side lays out enough boards to have about this many tiles. */
const TILES = 80_000;

export function benchLayout(): void {
  console.log(
    "Laying out a board: Mill Race with exact par, against sgt-net --generate",
  );
  const net = findProgram("sgt-net") ?? ["/usr/games/sgt-net"].find(existsSync);
  if (!net) {
    return report("sgt-net", "not measured: install Debian's sgt-puzzles");
  }

  const layouts = [
    { side: 9, layOut: (seed: number) => millRace.start(seed, 5) },
    {
      side: 20,
      layOut: (seed: number) => millRace.generateLevel(seed, { width: 20 }),
    },
    {
      side: 32,
      layOut: (seed: number) => millRace.generateLevel(seed, { width: 32 }),
    },
  ];
  for (const { side, layOut } of layouts) {
    const boards = Math.ceil(TILES / side / side);
    const generate = (count: number) => (): void => {
      const { stdout } = spawnSync(net, [
        "--generate",
        `${count}`,
        `${side}x${side}`,
      ], { encoding: "utf8" });
      assertEquals(stdout.match(/^\d+x\d+:/gm)?.length, count);
    };
    let seed = 0;
    const { ours, one, many } = compare({
      ours: timed(1, boards, () => layOut(seed++)),
      one: timed(boards, 1, generate(1)),
      many: timed(boards, 1, generate(boards + 1)),
    }, 7);
    const theirs = many - one; // Without the start of the process.
    report(
      `${side}×${side}`,
      speedUp(ours, theirs),
      "no slower",
      ours <= theirs,
    );
  }
}

export function benchFrames(): void {
  const seeds = range(2000);
  console.log("p99 over 2,000 seeds of the hardest classic level");
  for (const game of Object.values(GAMES)) {
    const level = levelsOf(game).length;
    const puzzles = seeds.map((seed) => game.create({ seed, level }));
    reportAgainstFrame(
      `${game.ID} create`,
      seeds.map((seed) => () => game.create({ seed, level })),
      0.1,
    );
    reportAgainstFrame(
      `${game.ID} hint`,
      puzzles.map((puzzle) => () => game.hint(puzzle)),
      0.1,
    );
    reportAgainstFrame(
      `${game.ID} solve`,
      puzzles.map((puzzle) => () => game.solve(puzzle)),
      0.1,
    );
  }

  console.log("p99 over 2,000 seeds of grade 7, and 500 of a 32×32 board");
  for (const game of Object.values(GAMES)) {
    const puzzles = seeds.map((seed) => game.create({ seed, grade: 7 }));
    reportAgainstFrame(
      `${game.ID} create`,
      seeds.map((seed) => () => game.create({ seed, grade: 7 })),
    );
    reportAgainstFrame(
      `${game.ID} hint`,
      puzzles.map((puzzle) => () => game.hint(puzzle)),
    );
  }
  const boards = range(500).map((seed) =>
    millRace.start(millRace.generateLevel(seed, { width: 32 }))
  );
  reportAgainstFrame(
    "32×32 hint",
    boards.map((puzzle) => () => millRace.hint(puzzle)),
  );
}

export function benchLargeTurns(): void {
  console.log(
    "A turn at 32×32 against one at 9×9, in won games of 20 generated boards",
  );
  const turnsAt = (width: number) => {
    const games = range(20).map((seed) => {
      const puzzle = millRace.start(millRace.generateLevel(seed, { width }));
      return { puzzle, moves: millRace.solve(puzzle)! };
    });
    return timed(
      games.flatMap(({ moves }) => moves).length,
      1,
      () =>
        games.map(({ puzzle, moves }) =>
          moves.reduce(
            (state, move) => millRace.play(state, move).state,
            puzzle,
          )
        ),
    );
  };
  const { small, large } = compare({ small: turnsAt(9), large: turnsAt(32) });
  const tiles = (32 * 32) / (9 * 9);
  report(
    "turn",
    `${duration(large)} to ${duration(small)}, ${round(large / small)}×`,
    `within the tiles' ${round(tiles)}×`,
    large / small <= tiles,
  );
}
