// Builds the first release from the repository's history, and sets it beside this one.
import { assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import type { GAMES, load } from "../../mod.ts";
import { FULL_GAMES, positionsOf } from "../contract/plays.ts";
import { GRADES, levelsOf } from "../contract/puzzles.ts";
import { ROOT, run, scratchFolder } from "../project.ts";

const FIRST_RELEASE = "70fad97";

/** The script's values belong to another realm, and would equal none of ours as they are. */
const asJson = (value: unknown): unknown =>
  JSON.parse(
    JSON.stringify(value, (key, part) => key === "outcome" ? undefined : part),
  );

Deno.test("the first release", async (t) => {
  await using scratch = await scratchFolder();
  const cwd = scratch.path;
  await run("git", [
    "archive",
    "--output",
    join(cwd, "release.tar"),
    FIRST_RELEASE,
  ]);
  await run("tar", ["-xf", "release.tar"], { cwd });
  await run("deno", ["run", "-A", "_tools/build.ts"], { cwd });
  const script = await Deno.readTextFile(join(cwd, "dist/village-fete.js"));
  const old: { GAMES: typeof GAMES; load: typeof load } = runInNewContext(
    `${script}; VillageFete`,
  );

  await t.step(
    "passes the tests that stand for its users' programs",
    async () => {
      cpSync(join(ROOT, "_tools/promise"), join(cwd, "promise"), {
        recursive: true,
      });
      await run("deno", ["test", "promise"], { cwd });
    },
  );

  await t.step("answers a version 2 code with unknown-version", () => {
    for (const game of FULL_GAMES) {
      for (const grade of GRADES) {
        const puzzle = game.create({ seed: "fete", grade });
        const code = game.save(game.playAll(puzzle, game.solve(puzzle)!).state);
        for (const loaded of [old.load(code), old.GAMES[game.ID].load(code)]) {
          assertEquals(!loaded.ok && loaded.reason, "unknown-version");
        }
      }
    }
  });

  await t.step(
    "plays classic games to the same states, events and codes",
    () => {
      for (const game of FULL_GAMES) {
        const oldGame = old.GAMES[game.ID];
        for (const level of levelsOf(game)) {
          for (let seed = 1000; seed < 1050; seed++) {
            const positions = positionsOf(game, {
              seed,
              kind: { level },
              skill: 70,
              moves: 80,
              whim: seed,
            });
            const last = positions.at(-1)!;
            const moves = game.history(last);
            const theirs = oldGame.playAll(
              oldGame.create({ seed, level }),
              moves,
            );
            assertEquals(
              asJson(theirs),
              asJson(game.playAll(positions[0]!, moves)),
            );
            assertEquals(oldGame.save(theirs.state), game.save(last));
          }
        }
      }
    },
  );
});
