// The English patches the library's sentences, so many of these fail if those are reworded.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { type GameId, getGame, milkChurns } from "@village-fete/games";
import { type AnyWords, speechOf } from "./_testing.ts";
import { words as hill } from "./cheese_rolling/words.ts";
import { words as shy } from "./coconut_shy/words.ts";
import { words as churns } from "./milk_churns/words.ts";
import { words as race } from "./mill_race/words.ts";

const ENGLISH: [GameId, AnyWords][] = [
  ["milk-churns", churns],
  ["mill-race", race],
  ["cheese-rolling", hill],
  ["coconut-shy", shy],
];

function matching(lines: string[], pattern: RegExp): string[] {
  return lines.filter((line) => pattern.test(line));
}

Deno.test("somebody else's game never speaks of you", () => {
  for (const [game, words] of ENGLISH) {
    assertEquals(matching(speechOf(words, game, false), /\byour?\b/i), []);
  }
  assertMatch(speechOf(churns, "milk-churns", true).join(), /You pour/);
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
  assertEquals(matching(speechOf(churns, "milk-churns", true), /number/), []);
});

Deno.test("Mill Race does not speak the library's count of turns over par", () => {
  assertEquals(matching(speechOf(race, "mill-race", true), /over par/), []);
});

Deno.test("the hill speaks of steps, as its scoreboard does, and not of ticks", () => {
  const speech = speechOf(hill, "cheese-rolling", true);
  assertMatch(speech.join(), /will miss \d steps?\..*tripped for \d steps?\./);
  assertEquals(matching(speech, /tick/), []);
});

Deno.test("a restart is advised only where there is a button for it", () => {
  for (const [game, words] of ENGLISH) {
    const rules = getGame(game);
    const state = rules.create({ seed: "fete" });
    const advises = (canRestart: boolean): boolean =>
      /restart/i.test(words.noHint({ state, undos: null, canRestart }));
    assertEquals([advises(true), advises(false)], [true, false]);

    const moves = rules.solve(state)!;
    const late = rules.play(rules.playAll(state, moves).state, moves[0]!);
    assert(!late.ok);
    assertMatch(words.refusal({ ...late, move: null }), /^[^.]+ (over|won)\.$/);
  }
});

Deno.test("the shy's hint says that it set the sliders, until the aim moves", () => {
  const state = getGame("coconut-shy").create({ seed: "fete" });
  const move = [50, -1.5] as const;
  assertEquals([
    shy.hint({ state, move }),
    shy.aimMovedNotice({ move }),
    shy.aimSpoken({ move: [51, 0] }),
    shy.missedNotice({ number: 2, height: "high", side: "left" }),
  ], [
    "Hint: the sliders are set to power 50, 1.5° left. Press Throw.",
    "Your aim has moved. The hint was power 50, 1.5° left.",
    "Power 51, straight.",
    "Missed coconut 2: the ball went high and to the left.",
  ]);
});
