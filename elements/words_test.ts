import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  type GameId,
  getGame,
  milkChurns,
  millRace,
} from "@village-fete/games";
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

Deno.test("a churn has one name, which is the number on its key", () => {
  const level = milkChurns.createLevel({ capacities: [8, 5, 3], target: 4 });
  const { state } = milkChurns.play(milkChurns.start(level!), [0, 2]);
  const refusals = ([[1, 0], [0, 2], [0, 3]] as const).map((move) => {
    const refusal = milkChurns.play(state, move);
    assert(!refusal.ok);
    return churns.refusal({ ...refusal, move });
  });
  assertEquals([...refusals, churns.hint({ state, move: [2, 1] })], [
    "Churn 2 is empty.",
    "Churn 3 is full.",
    "There are only 3 churns.",
    "Hint: pour churn 3 into churn 2.",
  ]);
  const speech = speechOf(churns, "milk-churns", true);
  assertEquals(matching(speech, /-pint|first|second|churn 0/i), []);
});

/** Each position of a game that strays at every third move. */
function* positionsOf<State extends AnyState>(state: State): Generator<State> {
  const rules = getGame(state.game);
  for (let turn = 0; turn < 60 && !state.over; turn++) {
    yield state;
    const moves = rules.legalMoves(state);
    const move = turn % 3 && rules.hint(state) ||
      moves[turn * 7919 % moves.length]!;
    state = rules.play(state, move).state as State;
  }
}

/** The groups of each match. */
function found(text: string, pattern: RegExp): string[][] {
  return [...text.matchAll(pattern)].map(([, ...groups]) => groups);
}

Deno.test("Mill Race says where the water stops, as the rules do", () => {
  const stop =
    /Going (\w+) from .*?(column \d+, row \d+), it stops at (the edge|a \w+)/g;
  let stops = 0;
  for (const grade of [1, 4, 7]) {
    for (const state of positionsOf(millRace.create({ seed: "fete", grade }))) {
      const said = found(race.position({ state, yours: true }), stop);
      assertEquals(said, found(millRace.describe(state), stop));
      stops += said.length;
    }
  }
  assert(stops > 50);
  assertEquals(matching(speechOf(race, "mill-race", true), /over par/), []);
});

Deno.test("the hill names the tussocks a step away, as the rules do, and counts steps", () => {
  const near = /a step away: (.*)\./g;
  for (
    const state of positionsOf(cheeseRolling.create({ seed: "fete", grade: 7 }))
  ) {
    assertEquals(
      found(hill.position({ state, yours: true }), near),
      found(cheeseRolling.describe(state), near),
    );
  }
  const speech = speechOf(hill, "cheese-rolling", true);
  assertMatch(speech.join(), /trips in.*will miss \d steps?\..*gets up/);
  assertEquals(matching(speech, /tick/), []);
});

Deno.test("the shy speaks the figures to aim by, and its review quotes no millimetres", () => {
  const figures = /(?:this|moves the) ball (\d+ mm( left| right)?)/g;
  for (
    const before of positionsOf(coconutShy.create({ seed: "fete", grade: 5 }))
  ) {
    assertEquals(
      found(shy.position({ state: before, yours: true }), figures),
      found(coconutShy.describe(before), figures),
    );
    const move = [0, -12] as const;
    const result = coconutShy.play(before, move);
    assert(result.ok);
    assertMatch(
      shy.reviewPlayed({ ...result, before, move, yours: true }),
      /^Played: Power 0, 12.0° left. The ball misses.( Round \d begins.)?$/,
    );
  }
});

Deno.test("the result of a lost day says that it was lost", () => {
  let state = coconutShy.create({ seed: "fete", grade: 1 });
  const won = coconutShy.playAll(state, coconutShy.solve(state)!).state;
  while (!state.over) state = coconutShy.play(state, [0, 0]).state;
  assertEquals(
    [state, won].map((state) =>
      shy.dayResult({ state, hints: 0, solver: false })
    ),
    [
      "Your result for the day: lost, 0 coconuts down.",
      `Your result for the day: won, ${won.down} coconuts down.`,
    ],
  );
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
