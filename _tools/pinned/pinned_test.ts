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
import hill from "./v1/cheese_rolling.txt" with { type: "text" };
import shy from "./v1/coconut_shy.txt" with { type: "text" };
import codes from "./v1/codes.jsonl" with { type: "text" };
import puzzles from "./v1/puzzles.json" with { type: "json" };
import churns from "./v1/milk_churns.txt" with { type: "text" };
import race from "./v1/mill_race.txt" with { type: "text" };

const SAVES: { code: string; state: AnyState }[] = codes.trim().split("\n").map(
  (line) => JSON.parse(line),
);

for (const [name, text] of Object.entries({ churns, race, hill, shy })) {
  Deno.test(`version 1: the ${name} playthrough plays as it always has`, () => {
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
  });
}

Deno.test("version 1: each code loads to its state, and is what that state saves as", () => {
  for (const { code, state } of SAVES) {
    assertEquals(unworded(accepted(load(code)).state), unworded(state));
    assertEquals(GAMES[state.game].save(state), code);
  }
});

Deno.test("version 1: a state stored as JSON plays on as its code does", () => {
  for (const { code, state } of SAVES.filter(({ state }) => !state.over)) {
    const game = GAMES[state.game];
    const moves = game.solve(state) ?? game.legalMoves(state).slice(0, 1);
    assertEquals(
      accepted(game.playAll(state, moves)),
      accepted(game.playAll(accepted(load(code)).state, moves)),
    );
  }
});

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
