import { assert, assertEquals } from "@std/assert";
import { type Draw, pick } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { ownPuzzle } from "../../cheese_rolling/_puzzle.ts";
import { begin } from "../../cheese_rolling/_rules.ts";
import { cheeseRolling, type HillState } from "../../mod.ts";
import { drawHill } from "../contract/own_levels.ts";
import { assertWinnable, drawFor, SEEDS, winRate } from "./common.ts";
import { bruteForce, LAZY_PLAYERS, type Result } from "./hill_oracle.ts";

const {
  bestScore,
  createLevel,
  legalMoves,
  LEVELS,
  playAll,
  solve,
  start,
  step,
} = cheeseRolling;

/** Holds the solver to the brute force at every tick of a careless run. */
function assertExactThroughout(draw: Draw, puzzle: HillState) {
  const known = new Map<string, Result>();
  for (let state = puzzle; !state.over;) {
    const best = bruteForce(state, known);
    const moves = solve(state);
    assertEquals([bestScore(state), moves !== null], [
      best.score,
      best.score > 0,
    ], cheeseRolling.save(state));
    if (moves) {
      const end = accepted(playAll(state, moves)).state;
      assertEquals(
        { score: end.score, trips: end.trips - state.trips },
        best,
        cheeseRolling.save(state),
      );
    }
    state = step(
      state,
      moves && draw(0, 5) ? moves[0]! : pick(draw, legalMoves(state))!,
    ).state;
  }
}

Deno.test("createLevel(), solve() and bestScore() agree with brute force on random hills", () => {
  const draw = drawFor(cheeseRolling.ID);
  const levels = range(1000).map(() => {
    const { tickMs: _, ...options } = drawHill(draw);
    const level = createLevel(options);
    // The rules can begin a level that `start` would turn away.
    const puzzle = begin(ownPuzzle(options));
    assertEquals(
      level !== null,
      bruteForce(puzzle, new Map()).score > 0,
      JSON.stringify(options),
    );
    if (level) assertExactThroughout(draw, start(level));
    return level;
  });
  const unwinnable = levels.filter((level) => !level).length;
  assert(unwinnable >= 100 && levels.length - unwinnable >= 100);
});

for (const level of LEVELS.map((_, index) => index + 1)) {
  const puzzles = () => SEEDS.map((seed) => start(seed, level));

  Deno.test(`level ${level}: every seed is won, and only after 60% of the hill`, () => {
    for (const puzzle of puzzles()) {
      const { cheese, hill } = assertWinnable(cheeseRolling, puzzle);
      assert(cheese.row >= hill.rows * 0.6, `seed ${puzzle.seed}`);
    }
  });

  Deno.test(`level ${level}: solve() scores as brute force does, at every tick of a careless run`, () => {
    const draw = drawFor(cheeseRolling.ID);
    for (const seed of SEEDS.slice(0, 40)) {
      assertExactThroughout(draw, start(seed, level));
    }
  });

  Deno.test(`level ${level}: lazy players never win, and random ones almost never`, () => {
    const hills = puzzles();
    for (const [name, player] of Object.entries(LAZY_PLAYERS)) {
      assertEquals(
        winRate(cheeseRolling, hills, player),
        0,
        `One who ${name} has won`,
      );
    }
    const draw = drawFor(cheeseRolling.ID);
    const random = winRate(
      cheeseRolling,
      hills,
      (state) => pick(draw, legalMoves(state))!,
    );
    assert(random < 0.005, `Random play wins ${random}`);
  });
}
