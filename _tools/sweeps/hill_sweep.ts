import { assert, assertEquals } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { accepted } from "../../_shared/testing/results.ts";
import { cheeseRolling, type HillMove, type HillState } from "../../mod.ts";
import { assertWinnable, drawFor, SEEDS, winRate } from "./common.ts";

const { ACTIONS, legalMoves, LEVELS, playAll, solve, start, step } =
  cheeseRolling;

/** The best score from a position, by playing every action to the end. */
function bruteForce(state: HillState, known: Map<string, number>): number {
  if (state.over) return state.score;
  const key = `${[
    state.tick,
    state.runner.lane,
    state.runner.row,
    state.trippedFor,
  ]}`;
  if (!known.has(key)) {
    const results = ACTIONS.map((action) => step(state, action)).filter((
      { ok },
    ) => ok);
    known.set(
      key,
      Math.max(...results.map((result) => bruteForce(result.state, known))),
    );
  }
  return known.get(key)!;
}

const LAZY_PLAYERS: Record<string, (state: HillState) => HillMove> = {
  "always stays": () => "stay",
  "always goes down": ({ runner, hill }) =>
    runner.row < hill.rows - 1 ? "down" : "stay",
  "heads straight for the cheese's lane": ({ runner, cheese }) =>
    cheese.lane > runner.lane
      ? "right"
      : cheese.lane < runner.lane
      ? "left"
      : "stay",
};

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
      const known = new Map<string, number>();
      for (let state = start(seed, level); !state.over;) {
        const moves = solve(state);
        const score = moves ? accepted(playAll(state, moves)).state.score : 0;
        assertEquals([score, moves !== null], [
          bruteForce(state, known),
          score > 0,
        ], cheeseRolling.save(state));
        state = step(
          state,
          moves && draw(0, 5) ? moves[0]! : pick(draw, legalMoves(state))!,
        ).state;
      }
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
