import { assertEquals } from "@std/assert";
import {
  bestScore,
  createLevel,
  hint,
  playAll,
  review,
  solve,
  step,
} from "../mod.ts";
import { gameOn, levelOf } from "./hills.ts";

Deno.test("solve() finds the earliest catch", () => {
  const state = gameOn(["...o", "...o", "R..o", "..o.", ".o..", "o..."]);
  assertEquals([solve(state), hint(state)], [
    ["down", "right", "right"],
    "down",
  ]);
  const won = playAll(state, solve(state)!).state;
  assertEquals([won.score, solve(won), hint(won)], [3, [], null]);
});

Deno.test("solve() goes round a tussock when that is no slower", () => {
  const state = gameOn(["...o", "...o", "...o", "R^.o", "..o."], 1);
  const tripping = playAll(state, ["right", "stay", "down", "right"]).state;
  assertEquals([tripping.phase, tripping.trips], ["won", 1]);
  const solved = playAll(state, solve(state)!).state;
  assertEquals([solved.score, solved.trips], [tripping.score, 0]);
});

Deno.test("solve() trips when that is the only way, and counts the ticks that it costs", () => {
  const picture = [
    "....o",
    "....o",
    "R...o",
    "^^^*^",
    "..o..",
    ".o...",
    "o....",
  ];
  const moves = ["down", "stay", "stay", "down", "down", "down"];
  assertEquals(solve(gameOn(picture, 2)), moves);
  assertEquals(solve(step(gameOn(picture, 2), "down").state), moves.slice(1));
  assertEquals(createLevel(levelOf(picture, 3)), null);
});

Deno.test("solve() and hint() give null once the cheese is out of reach", () => {
  const state = step(gameOn(["..o", "R.o", ".o.", "..o"]), "stay").state;
  assertEquals([solve(state), hint(state)], [null, null]);
  assertEquals(
    solve(playAll(state, ["stay", "stay", "stay"]).state),
    null,
  );
});

Deno.test("review() prices a missed chance, and marks the loss of the last", () => {
  const fresh = gameOn([
    "...o",
    "...o",
    "R..o",
    "..o.",
    "...o",
    "..o.",
    ".o..",
    "..o.",
  ]);
  const { state } = playAll(fresh, ["stay", "stay", "stay"]);
  assertEquals([bestScore(fresh), bestScore(state)], [5, 0]);
  assertEquals(review(state), {
    best: 5,
    mistakes: [
      { index: 0, move: "stay", better: "down", cost: 3, fatal: false },
      { index: 1, move: "stay", better: "down", cost: 2, fatal: true },
    ],
  });
});
