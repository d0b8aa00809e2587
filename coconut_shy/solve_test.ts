import { assert, assertEquals } from "@std/assert";
import { accepted, range } from "../_shared/testing/results.ts";
import { hint, play, playAll, solve, start } from "./mod.ts";

const afterMisses = (misses: number) =>
  accepted(playAll(start("fete"), Array(misses).fill([100, 0]))).state;

Deno.test("solve() plays a perfect game", () => {
  for (const seed of range(20)) {
    const { state } = accepted(playAll(start(seed), solve(start(seed))!));
    assertEquals([state.down, solve(state), hint(state)], [18, [], null]);
  }
});

Deno.test("solve() gives null once too few balls are left, and hint() still helps", () => {
  assertEquals(playAll(afterMisses(7), solve(afterMisses(7))!).state.down, 9);
  assertEquals(solve(afterMisses(8)), null);
  assertEquals(play(afterMisses(8), hint(afterMisses(8))!).state.down, 1);
  assertEquals([solve(afterMisses(15)), hint(afterMisses(15))], [null, null]);
});

Deno.test("hint() lands within half a step of the leftmost standing coconut's centre", () => {
  for (let state = start("fete"); !state.over;) {
    const { along, height } = state.coconuts.find(({ status }) =>
      status === "up"
    )!;
    const result = accepted(play(state, hint(state)!));
    assert(
      Math.abs(result.landing.along - along) <= 8 &&
        Math.abs(result.landing.height - height) <= 10,
    );
    state = result.state;
  }
});
