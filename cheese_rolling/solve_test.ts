import { assertEquals } from "@std/assert";
import { gameOn } from "./_test_hills.ts";
import { hint, playAll, solve, step } from "./mod.ts";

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
  const state = gameOn(["...o", "...o", "R..o", "^..o", ".o.."], 1);
  const tripping = playAll(state, ["down", "stay", "down", "right"]).state;
  assertEquals([tripping.phase, tripping.trips], ["won", 1]);
  const solved = playAll(state, solve(state)!).state;
  assertEquals([solved.score, solved.trips], [tripping.score, 0]);
});

Deno.test("solve() trips when that is the only way, and counts the ticks that it costs", () => {
  const picture = ["...o", "...o", "R..o", "^^^o", "o..."];
  assertEquals(solve(gameOn(picture, 2)), ["down", "stay", "stay", "down"]);
  assertEquals(solve(step(gameOn(picture, 2), "down").state), [
    "stay",
    "stay",
    "down",
  ]);
  assertEquals(solve(gameOn(picture, 3)), null);
});

Deno.test("solve() and hint() give null once the cheese is out of reach", () => {
  const state = gameOn(["..o", "R.o", "..o", "..o"]);
  assertEquals([solve(state), hint(state)], [null, null]);
  assertEquals(
    solve(playAll(state, ["stay", "stay", "stay", "stay"]).state),
    null,
  );
});
