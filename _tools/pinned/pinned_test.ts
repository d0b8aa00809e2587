// The promise that a seed gives the same puzzle, and a code the same game, in every release.
//
// THE FILES IN v1/ AND v2/ ARE NEVER REGENERATED ONCE RELEASED. If a test here fails, the
// change has broken what users have stored: mend the change.
import { assertEquals } from "@std/assert";
import { accepted } from "../../_shared/testing/results.ts";
import {
  type AnyState,
  type GameId,
  GAMES,
  load,
  milkChurns,
} from "../../mod.ts";
import {
  digest,
  generatedDigest,
  gradeDigest,
  playthrough,
  unworded,
} from "./outputs.ts";
import { readText, testWithTexts, type TextPath } from "./texts.ts";
import puzzles from "./v1/puzzles.json" with { type: "json" };
import ownPuzzles from "./v2/puzzles.json" with { type: "json" };

const GAME_FILES = [
  "milk_churns",
  "mill_race",
  "cheese_rolling",
  "coconut_shy",
] as const;

async function readSaves(
  path: TextPath,
): Promise<{ code: string; state: AnyState }[]> {
  const lines = (await readText(path)).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

for (const version of [1, 2] as const) {
  for (const name of GAME_FILES) {
    testWithTexts(
      `version ${version}: the ${name} playthrough plays as it always has`,
      async () => {
        const text = await readText(`v${version}/${name}.txt`);
        const lines = text.split("\n").filter((line) =>
          line && !line.startsWith("#")
        );
        const after = (word: string) =>
          lines.filter((line) => line.startsWith(word)).map((line) =>
            line.slice(word.length)
          );
        assertEquals(
          playthrough(
            after("puzzle ")[0]!,
            after("move ").map((move) => JSON.parse(move)),
          ),
          lines,
        );
      },
    );
  }

  testWithTexts(
    `version ${version}: each code loads to its state, and is what that state saves as`,
    async () => {
      for (
        const { code, state } of await readSaves(`v${version}/codes.jsonl`)
      ) {
        assertEquals(unworded(accepted(load(code)).state), unworded(state));
        assertEquals(GAMES[state.game].save(state), code);
      }
    },
  );

  testWithTexts(
    `version ${version}: a state stored as JSON plays on as its code does`,
    async () => {
      const saves = await readSaves(`v${version}/codes.jsonl`);
      for (const { code, state } of saves.filter(({ state }) => !state.over)) {
        const game = GAMES[state.game];
        const moves = game.solve(state) ?? game.legalMoves(state).slice(0, 1);
        assertEquals(
          accepted(game.playAll(state, moves)),
          accepted(game.playAll(accepted(load(code)).state, moves)),
        );
      }
    },
  );
}

Deno.test("version 1: the built-in churn levels keep their numbers", () => {
  const { builtInChurns } = puzzles;
  assertEquals(
    builtInChurns.map((_, index) =>
      milkChurns.puzzleCode(milkChurns.start(index + 1))
    ),
    builtInChurns,
  );
});

for (const [id, byLevel] of Object.entries(puzzles.digests)) {
  Deno.test(`version 1: ${id} gives the same puzzles from 1,000 seeds at every level`, () => {
    assertEquals(
      byLevel.map((_, index) => digest(id as GameId, index + 1)),
      byLevel,
    );
  });
}

for (const [id, byGrade] of Object.entries(ownPuzzles.grades)) {
  Deno.test(`version 2: ${id} gives the same puzzles from 300 seeds at every grade`, () => {
    assertEquals(
      byGrade.map((_, index) => gradeDigest(id as GameId, index + 1)),
      byGrade,
    );
  });
}

for (const [id, pins] of Object.entries(ownPuzzles.generated)) {
  Deno.test(`version 2: ${id} generates the same levels from the same options`, () => {
    for (const { options, digest } of pins) {
      assertEquals(
        generatedDigest(id as GameId, options),
        digest,
        JSON.stringify(options),
      );
    }
  });
}
