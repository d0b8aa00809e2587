// The English patches the library's sentences, so these fail if those are reworded.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { type AnyState, getGame, milkChurns } from "@village-fete/games";
import type { FeteWords } from "./_shared/words/types.ts";
import { words as hill } from "./cheese_rolling/words.ts";
import { words as shy } from "./coconut_shy/words.ts";
import { words as churns } from "./milk_churns/words.ts";
import { words as race } from "./mill_race/words.ts";

const ENGLISH = {
  "milk-churns": churns,
  "mill-race": race,
  "cheese-rolling": hill,
  "coconut-shy": shy,
};

/** All that is spoken during a win. */
function speechOf(before: AnyState, yours: boolean): string {
  const rules = getGame(before.game);
  const words: FeteWords<AnyState, unknown, unknown, string> =
    ENGLISH[before.game];
  return rules.solve(before)!.flatMap((move) => {
    const result = rules.play(before, move);
    assert(result.ok);
    const { state, events } = result;
    const position = words.position({ state: before, yours });
    const narration = words.narration({ before, move, events, state, yours });
    before = state;
    return [position, narration];
  }).join("\n");
}

Deno.test("somebody else's game never speaks of you", () => {
  for (const id of Object.keys(ENGLISH) as AnyState["game"][]) {
    const puzzle = getGame(id).create({ seed: "fete" });
    assertEquals(speechOf(puzzle, false).match(/.*\byour?\b.*/gi), null);
  }
  assertMatch(speechOf(milkChurns.start(1), true), /You pour/);
});

Deno.test("a churn is never called by its index from 0", () => {
  const level = milkChurns.createLevel({ capacities: [8, 3, 3], target: 2 });
  const state = milkChurns.start(level!);
  const refusals = ([[1, 0], [0, 3]] as const).map((move) => {
    const refusal = milkChurns.play(state, move);
    assert(!refusal.ok);
    return churns.refusal({ ...refusal, move });
  });
  assertEquals(refusals, [
    "The second churn is empty.",
    "There are only 3 churns.",
  ]);
  assertEquals(speechOf(state, true).match(/number/), null);
});

Deno.test("Mill Race does not speak the library's count of turns over par", () => {
  const puzzle = getGame("mill-race").create({ seed: "fete", grade: 3 });
  assertEquals(speechOf(puzzle, true).match(/over par/), null);
});
