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
  percentile,
  report,
  round,
  speedUp,
  timed,
} from "./measure.ts";

const BOARDS = 1000;
const FRAME_MS = 1000 / 60;

export function benchLayout(): void {
  console.log("Laying out a 9×9 board: Mill Race with exact par, against Net");
  const net = findProgram("sgt-net") ?? ["/usr/games/sgt-net"].find(existsSync);
  if (!net) {
    return report("sgt-net", "not measured: install Debian's sgt-puzzles");
  }
  const generate = (boards: number) => (): void => {
    const { stdout } = spawnSync(net, ["--generate", `${boards}`, "9x9"], {
      encoding: "utf8",
    });
    assertEquals(stdout.match(/^9x9:/gm)?.length, boards);
  };
  let seed = 0;
  const { ours, one, many } = compare({
    ours: timed(1, BOARDS, () => millRace.start(seed++, 5)),
    one: timed(BOARDS, 1, generate(1)),
    many: timed(BOARDS, 1, generate(BOARDS + 1)),
  });
  const theirs = many - one; // Less the start of the process.
  report(
    "sgt-net --generate",
    speedUp(ours, theirs),
    "no slower",
    ours <= theirs,
  );
}

export function benchFrames(): void {
  console.log(
    "p99 over 2,000 seeds of the hardest level, as a share of a 60 Hz frame",
  );
  for (const game of Object.values(GAMES)) {
    const level = levelsOf(game).length;
    const puzzles = range(2000).map((seed) => game.create({ seed, level }));
    const calls: Record<string, (seed: number) => unknown> = {
      start: (seed) => game.create({ seed, level }),
      hint: (seed) => game.hint(puzzles[seed]!),
      solve: (seed) => game.solve(puzzles[seed]!),
    };
    for (const [name, call] of Object.entries(calls)) {
      const p99 = percentile(
        puzzles.map((_, seed) => timed(1, 1, () => call(seed))()),
        0.99,
      );
      report(
        `${game.ID} ${name}`,
        `${duration(p99)}, ${round(100 * p99 / FRAME_MS)}%`,
        "under 10%",
        p99 < FRAME_MS / 10,
      );
    }
  }
}
