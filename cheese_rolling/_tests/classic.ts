import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { range } from "../../_shared/testing/results.ts";
import { ACTIONS, type HillState, LEVELS, start, step } from "../mod.ts";

const SAMPLES = LEVELS.map((shape, index) => ({
  ...shape,
  games: range(20).map((seed) => start(seed, index + 1)),
}));

/** Searches by playing, and without the solver, for a catch with no trip. */
function isWinnable(state: HillState, seen = new Set<string>()): boolean {
  const key = `${state.tick} ${state.runner.lane} ${state.runner.row}`;
  if (state.trips || state.lead < 0 || seen.has(key)) return false;
  seen.add(key);
  return state.phase === "won" ||
    ACTIONS.some((action) => isWinnable(step(state, action).state, seen));
}

Deno.test("start() gives the same hill and path for the same seed, and another for another", () => {
  assertEquals(start("fete", 3).hill, start("fete", 3).hill);
  assertNotEquals(start("fete", 3).hill.path, start("fair", 3).hill.path);
  assertNotEquals(
    start("fete", 3).hill.tussocks,
    start("fair", 3).hill.tussocks,
  );
});

Deno.test("the first twenty seeds of every level can be won without a trip", () => {
  for (const { games } of SAMPLES) {
    assertEquals(games.filter((state) => !isWinnable(state)), []);
  }
});

Deno.test("hills have the stated size, and the runner starts at either edge", () => {
  for (const { lanes, rows, headStart, tripTicks, games } of SAMPLES) {
    assert(lanes >= 5 && rows >= 20);
    for (const { hill, runner } of games) {
      assertEquals([
        hill.lanes,
        hill.rows,
        hill.path.length,
        hill.tripTicks,
        runner.row,
      ], [lanes, rows, rows, tripTicks, headStart]);
      assert(
        hill.tussocks.every(({ lane, row }) =>
          lane >= 0 && lane < lanes && row >= 0 && row < rows
        ),
      );
    }
    assertEquals(
      new Set(games.map(({ runner }) => runner.lane)),
      new Set([0, lanes - 1]),
    );
  }
});

Deno.test("the cheese rolls at most a lane a row, over no tussock, and comes within reach only late", () => {
  for (const { lanes, rows, headStart, games } of SAMPLES) {
    for (const { hill: { path, tussocks }, runner } of games) {
      assert(
        path.every((lane, row) =>
          lane >= 0 && lane < lanes &&
          Math.abs(lane - (path[row - 1] ?? lane)) <= 1
        ),
      );
      assert(tussocks.every(({ lane, row }) => path[row] !== lane));
      assert(
        path.findIndex((lane) => Math.abs(lane - runner.lane) <= headStart) >=
          rows * 0.6,
      );
    }
  }
});

Deno.test("a tussock blocks the runner's own lane, and later levels have more of them", () => {
  const densities = SAMPLES.map(({ lanes, rows, games }) => {
    for (const { hill, runner } of games) {
      assert(
        hill.tussocks.some(({ lane, row }) =>
          lane === runner.lane && row > runner.row
        ),
      );
    }
    return games.flatMap(({ hill }) => hill.tussocks).length /
      (games.length * lanes * rows);
  });
  assertEquals(densities, densities.toSorted());
  assert(densities[0]! > 0.07 && densities[4]! < 0.3);
});

Deno.test("the last three levels have a dead end within the runner's reach", () => {
  for (const { headStart, games } of SAMPLES.slice(2)) {
    for (const { hill, runner } of games) {
      const has = (lane: number, row: number) =>
        hill.tussocks.some((at) => at.lane === lane && at.row === row);
      assert(
        hill.tussocks.some(({ lane, row }) =>
          Math.abs(lane - runner.lane) <= headStart && row > headStart &&
          has(lane - 1, row - 1) && has(lane + 1, row - 1) &&
          !has(lane, row - 1) && !has(lane, row - 2)
        ),
      );
    }
  }
});
