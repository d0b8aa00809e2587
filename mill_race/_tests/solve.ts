import { assert, assertEquals } from "@std/assert";
import { accepted } from "../../_shared/testing/results.ts";
import { findRoute } from "../_route.ts";
import {
  bestScore,
  createLevel,
  hint,
  playAll,
  review,
  solve,
  start,
} from "../mod.ts";
import { boardOf, gameOn, waste } from "./boards.ts";

Deno.test("solve() never uses one tile in two orientations", () => {
  // Dijkstra's search over cells and entry sides says that one turn is enough.
  const board = boardOf(["┌─", "├┐", "└┘"], { x: 0, y: 1, side: "west" }, {
    x: 1,
    y: 0,
    side: "east",
  });
  const state = start(createLevel(board)!);
  assertEquals(solve(state)?.length, 2);
  assertEquals(playAll(state, solve(state)!).state.phase, "won");
  assertEquals(findRoute(board, board.tiles.length), {
    finished: false,
    route: undefined,
    steps: 6,
  });
});

Deno.test("solve() breaks ties by leaving north, east, south, then west", () => {
  // One turn opens the way round by the east, and one the way round by the south.
  assertEquals(solve(gameOn(["┬┌", "┘┴"])), [[1, 0]]);
  // A tie-break never beats a cheaper route.
  assertEquals(solve(gameOn(["┬└", "┘┴"])), [[0, 1]]);
});

Deno.test("solve() lists turns from the sluice to the wheel, then the later levels'", () => {
  assertEquals(solve(gameOn(["│┘·", "·┘─"])), [[0, 0], [1, 0], [1, 0], [1, 0], [
    1,
    1,
  ]]);
  assertEquals(solve(start("fete", 4))!.slice(13), solve(start("fete", 5)));
});

Deno.test("solve() gives null once even the best play ends too far over par, and hint() still helps", () => {
  const wasting = (moves: number) =>
    accepted(playAll(gameOn(["─┐│", "·┘─"]), Array(moves).fill([2, 0])))
      .state;
  assertEquals(solve(wasting(12)), [[1, 1]]);
  assertEquals([solve(wasting(13)), hint(wasting(13))], [null, [1, 1]]);
  assert(solve(waste(12, start("fete"))));
  assertEquals(solve(waste(13, start("fete"))), null);

  const won = playAll(wasting(12), [[1, 1]]).state;
  assertEquals([solve(won), hint(won)], [[], null]);
  const lost = playAll(wasting(13), [[1, 1]]).state;
  assertEquals([solve(lost), hint(lost)], [null, null]);
});

Deno.test("review() goes on seeing mistakes once the win is gone", () => {
  const fresh = gameOn(["─┐│", "·┘─"], 1);
  const { state } = playAll(fresh, [[2, 0], [1, 0], [1, 0], [0, 0]]);
  assertEquals(bestScore(state), -7);
  assertEquals(review(state), {
    best: 0,
    mistakes: [
      { index: 0, move: [2, 0], better: [1, 1], cost: 1, fatal: false },
      { index: 1, move: [1, 0], better: [1, 1], cost: 4, fatal: true },
      { index: 3, move: [0, 0], better: [1, 0], cost: 2, fatal: false },
    ],
  });
});
