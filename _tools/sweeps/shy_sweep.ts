import { assert, assertEquals, assertThrows } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { coconutShy, type ShyState } from "../../mod.ts";
import { drawShy } from "../contract/own_levels.ts";
import { followHints } from "../contract/players.ts";
import { assertWinnable, drawFor, SEEDS, winRate } from "./common.ts";
import {
  bruteForcer,
  landingsFrom,
  shakyAim,
  THROWS,
  touch,
} from "./shy_oracle.ts";

const { bestScore, createLevel, generateLevel, hint, play, solve, start } =
  coconutShy;
const PUZZLES = SEEDS.map((seed) => start(seed));
const draw = drawFor(coconutShy.ID);

/** Holds the solver to the brute force at every ball of some shaky games. Gives a perfect score. */
function assertExactThroughout(puzzle: ShyState) {
  const best = bruteForcer();
  for (const share of [0.02, 0.04, 0.06, 0.1]) {
    for (
      let state = puzzle;
      !state.over;
      state = play(state, shakyAim(draw, state, share)).state
    ) {
      const moves = solve(state);
      const solved = moves &&
        accepted(coconutShy.playAll(state, moves)).state.score;
      assertEquals(
        solved,
        best(state) >= (state.winAt ?? coconutShy.WIN_AT) ? best(state) : null,
      );
      assertEquals([followHints(coconutShy, state).score, bestScore(state)], [
        best(state),
        best(state),
      ]);
    }
  }
  return best(puzzle);
}

Deno.test("solve(), hint() and bestScore() score as brute force does, in classic games", () => {
  for (const puzzle of PUZZLES.slice(0, 10)) assertExactThroughout(puzzle);
});

Deno.test("they do in random levels too, which createLevel() takes up to a perfect score and no further", () => {
  for (const _ of range(15)) {
    const { rounds, winAt } = drawShy(draw);
    const perfect = assertExactThroughout(
      start(createLevel({ rounds, winAt }) ?? createLevel({ rounds })!),
    );
    assert(createLevel({ rounds, winAt: perfect }));
    assertEquals(createLevel({ rounds, winAt: perfect + 1 }), null);
  }
});

Deno.test("createLevel() takes a coconut exactly when some throw hits it, and then hint() does", () => {
  const met = { hit: 0, outOfReach: 0 };
  for (const distance of [3000, 4500, 6000, 9000, 12_000]) {
    const [{ coconuts: [, easy] }] = generateLevel(1, {
      distances: [distance],
      coconuts: 2,
    }).rounds as [coconutShy.ShyRound];
    const levelWith = (coconuts: coconutShy.Landing[], breeze: number) => ({
      rounds: [{ distance, coconuts, breezes: [breeze] }],
      winAt: 1,
    });
    for (const breeze of [-3, 0, 2]) {
      const landings = landingsFrom(
        start(
          levelWith([{ ...easy!, along: easy!.along - 400 }, easy!], breeze),
        ),
      );
      const [lowLeft, highRight] = [landings[0]!, landings.at(-1)!];
      for (const _ of range(200)) {
        // Mostly about the edges of the area that a ball can reach, where a formula alone goes wrong.
        const along = pick(draw, [
          lowLeft.along + draw(-120, 40),
          draw(lowLeft.along, -400),
        ])!;
        const height = pick(draw, [
          lowLeft.height - draw(0, 120),
          highRight.height + draw(0, 120),
          draw(lowLeft.height, highRight.height),
        ])!;
        const level = levelWith([{ along, height }, easy!], breeze);
        if (landings.some((ball) => touch({ along, height }, ball) === "hit")) {
          assertEquals(
            play(start(level), hint(start(level))!).state.coconuts[0]!.status,
            "down",
          );
          met.hit++;
        } else {
          assertThrows(
            () => createLevel(level),
            RangeError,
            "no throw hits it",
          );
          met.outOfReach++;
        }
      }
    }
  }
  assert(met.hit >= 500 && met.outOfReach >= 500);
});

Deno.test("every seed has a perfect game of 18", () => {
  for (const puzzle of PUZZLES) {
    assertEquals(assertWinnable(coconutShy, puzzle).down, 18);
  }
});

Deno.test("random throws never win", () => {
  assertEquals(
    winRate(coconutShy, PUZZLES, () => pick(draw, THROWS)!),
    0,
  );
});

Deno.test("one fixed throw never wins: neither any seed's first hint, nor any throw at all on five seeds", () => {
  assertEquals(winRate(coconutShy, PUZZLES, (_, puzzle) => hint(puzzle)!), 0);
  for (const move of THROWS) {
    assertEquals(winRate(coconutShy, PUZZLES.slice(0, 5), () => move), 0);
  }
});

Deno.test("a simulated aimer whose error is 3.5% of each range wins about half the time", () => {
  const rate = winRate(
    coconutShy,
    PUZZLES,
    (state) => shakyAim(draw, state, 0.035),
  );
  console.log(`Wins ${(rate * 100).toFixed(1)}% of games`);
  assert(rate > 0.35 && rate < 0.65);
});
