// The promise that a seed gives the same puzzle, and a code the same game, in every release.
//
// THE FILES IN v1/ ARE NEVER REGENERATED ONCE RELEASED. If a test here fails, the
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
import { digest, playthrough, unworded } from "./outputs.ts";
import { readText, testWithTexts, type TextPath } from "./texts.ts";
import puzzles from "./v1/puzzles.json" with { type: "json" };

const PLAYTHROUGHS: Record<string, TextPath> = {
  churns: "v1/milk_churns.txt",
  race: "v1/mill_race.txt",
  hill: "v1/cheese_rolling.txt",
  shy: "v1/coconut_shy.txt",
};

async function readSaves(
  path: TextPath,
): Promise<{ code: string; state: AnyState }[]> {
  const lines = (await readText(path)).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

for (const [name, path] of Object.entries(PLAYTHROUGHS)) {
  testWithTexts(
    `version 1: the ${name} playthrough plays as it always has`,
    async () => {
      const text = await readText(path);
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
  "version 1: each code loads to its state, and is what that state saves as",
  async () => {
    for (const { code, state } of await readSaves("v1/codes.jsonl")) {
      assertEquals(unworded(accepted(load(code)).state), unworded(state));
      assertEquals(GAMES[state.game].save(state), code);
    }
  },
);

testWithTexts(
  "version 1: a state stored as JSON plays on as its code does",
  async () => {
    const saves = await readSaves("v1/codes.jsonl");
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
