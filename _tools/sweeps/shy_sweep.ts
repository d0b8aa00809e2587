import { assert, assertEquals } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { followHints } from "../contract/players.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { coconutShy, type ShyMove, type ShyState } from "../../mod.ts";
import { assertWinnable, drawFor, SEEDS, winRate } from "./common.ts";

const { ANGLE_RANGE, hint, play, POWER_RANGE, solve, start } = coconutShy;
const PUZZLES = SEEDS.map((seed) => start(seed));
const THROWS = coconutShy.legalMoves(PUZZLES[0]!);
const draw = drawFor(coconutShy.ID);

/** Makes a search of one seed's games for the best score, with no help from the solver. */
function bruteForcer() {
  const throwsByConditions = new Map<string, ShyMove[]>();
  const gains = new Map<string, number>();

  /** One throw for each thing that any of them can do: miss, or hit or glance each coconut. */
  function distinctThrows(state: ShyState) {
    const key = `${[state.round, state.breeze]}`;
    if (!throwsByConditions.has(key)) {
      const coconuts = state.coconuts.map((coconut) => ({
        ...coconut,
        status: "up" as const,
      }));
      const allUp = { ...state, coconuts, ballsLeft: 2 };
      const byImpact = new Map(
        THROWS.map((
          move,
        ) => [JSON.stringify(accepted(play(allUp, move)).events[1]), move]),
      );
      throwsByConditions.set(key, [...byImpact.values()]);
    }
    return throwsByConditions.get(key)!;
  }

  return function best(state: ShyState): number {
    if (state.over) return state.score;
    const key = `${[
      state.round,
      state.ballsLeft,
      state.forecast.length,
      state.coconuts.map(({ status }) => status),
    ]}`;
    if (!gains.has(key)) {
      const scores = distinctThrows(state).map((move) =>
        best(play(state, move).state)
      );
      gains.set(key, Math.max(...scores) - state.score);
    }
    return state.score + gains.get(key)!;
  };
}

/** Aims by the hint, with a roughly normal error whose deviation is a share of each range. */
function shakyAim(state: ShyState, share: number): ShyMove {
  const shake = (aim: number, { min, max }: coconutShy.ShyRange) => {
    const normal = range(12).reduce((sum) => sum + draw(0, 1000) / 1000, -6);
    return Math.min(max, Math.max(min, aim + normal * share * (max - min)));
  };
  const [power, angle] = hint(state)!;
  return [shake(power, POWER_RANGE), shake(angle, ANGLE_RANGE)];
}

Deno.test("solve() and hint() score as brute force does, at every ball of shaky games", () => {
  for (const puzzle of PUZZLES.slice(0, 10)) {
    const best = bruteForcer();
    for (const share of [0.02, 0.04, 0.06, 0.1]) {
      for (
        let state = puzzle;
        !state.over;
        state = play(state, shakyAim(state, share)).state
      ) {
        const moves = solve(state);
        const solved = moves &&
          accepted(coconutShy.playAll(state, moves)).state.score;
        assertEquals(
          solved,
          best(state) >= coconutShy.WIN_AT ? best(state) : null,
        );
        assertEquals(followHints(coconutShy, state).score, best(state));
      }
    }
  }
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
  const rate = winRate(coconutShy, PUZZLES, (state) => shakyAim(state, 0.035));
  console.log(`Wins ${(rate * 100).toFixed(1)}% of games`);
  assert(rate > 0.35 && rate < 0.65);
});
