import { assert, assertEquals } from "@std/assert";
import { accepted, range } from "../../_shared/testing/results.ts";
import {
  bestScore,
  createLevel,
  hint,
  play,
  playAll,
  review,
  solve,
  start,
} from "../mod.ts";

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

Deno.test("hint() hits a coconut whose window is in reach though its centre is not", () => {
  // At 3 metres a ball lands from -628 to 628 along, at heights from 281 to 542.
  const coconuts = [{ along: -708, height: 201 }, { along: 708, height: 622 }];
  const state = start(
    createLevel({ rounds: [{ distance: 3000, coconuts, breezes: [0] }] })!,
  );
  assertEquals(solve(state)!.slice(0, 2), [[0, -12], [100, 12]]);
  assertEquals(playAll(state, solve(state)!).state.down, 9);
});

Deno.test("review() prices each miss, bonus balls included, and marks the one that loses", () => {
  const { best, mistakes } = review(afterMisses(15));
  assertEquals([best, bestScore(afterMisses(7)), bestScore(afterMisses(15))], [
    18,
    9,
    0,
  ]);
  assertEquals(mistakes.map(({ cost }) => cost).join(""), "121111211112111");
  assertEquals(
    mistakes.filter(({ fatal }) => fatal).map(({ index }) => index),
    [7],
  );
});
