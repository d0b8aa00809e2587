import { assertEquals } from "@std/assert";
import { accepted } from "../../_shared/testing/results.ts";
import {
  bestScore,
  createLevel,
  hint,
  LEVELS,
  playAll,
  pour,
  review,
  solve,
  start,
} from "../mod.ts";

Deno.test("solve() beats par on every built-in level", () => {
  const fewest = LEVELS.map((level) =>
    accepted(playAll(start(level), solve(start(level))!)).state
  );
  assertEquals(fewest.map(({ pours }) => pours), [
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10,
    12,
    14,
    16,
  ]);
  assertEquals(
    fewest.filter(({ phase, score }) => phase !== "won" || score < 1),
    [],
  );
});

Deno.test("solve() works from the middle of a game, and gives no pours after a win", () => {
  const { state } = playAll(start(5), [[0, 1], [1, 2], [2, 0], [1, 2]]);
  assertEquals(solve(state), [[0, 1], [1, 2]]);
  assertEquals(hint(state), [0, 1]);
  const won = playAll(state, solve(state)!).state;
  assertEquals([solve(won), hint(won)], [[], null]);
});

Deno.test("solve() and hint() give null at a dead end", () => {
  const level = createLevel({
    capacities: [4, 4, 4],
    fill: [1, 2, 1],
    target: 3,
  })!;
  const { state } = accepted(pour(start(level), 0, 2));
  assertEquals([state.over, solve(state), hint(state)], [false, null, null]);
});

Deno.test("review() prices each detour, and stops at a dead end", () => {
  const { state } = playAll(start(5), [[0, 1], [1, 0], [0, 2]]);
  assertEquals(bestScore(state), -2);
  assertEquals(review(state), {
    best: 1,
    mistakes: [
      { index: 1, move: [1, 0], better: [1, 2], cost: 2, fatal: false },
      { index: 2, move: [0, 2], better: [0, 1], cost: 1, fatal: false },
    ],
  });

  const level = createLevel({
    capacities: [4, 4, 4],
    fill: [1, 2, 1],
    target: 3,
  })!;
  const stuck = accepted(playAll(start(level), [[0, 2], [1, 0], [0, 1]])).state;
  assertEquals(bestScore(stuck), null);
  assertEquals(review(stuck).mistakes, [{
    index: 0,
    move: [0, 2],
    better: [0, 1],
    cost: null,
    fatal: true,
  }]);
});
