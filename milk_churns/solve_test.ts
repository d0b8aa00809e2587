import { assertEquals } from "@std/assert";
import { accepted } from "../_shared/testing/results.ts";
import {
  createLevel,
  hint,
  LEVELS,
  playAll,
  pour,
  solve,
  start,
} from "./mod.ts";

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

Deno.test("solve() gives null when the move limit comes before the win", () => {
  assertEquals(solve({ ...start(5), pours: 99_994 })?.length, 6);
  assertEquals(solve({ ...start(5), pours: 99_995 }), null);
});
