import { assertEquals } from "@std/assert";
import { accepted } from "../_shared/testing/results.ts";
import { boardOf, gameOn } from "./_test_boards.ts";
import { hint, playAll, solve, start } from "./mod.ts";

Deno.test("solve() never uses one tile in two orientations", () => {
  // Dijkstra's search over cells and entry sides says that one turn is enough.
  const board = boardOf(["┌─", "├┐", "└┘"], { x: 0, y: 1, side: "west" }, {
    x: 1,
    y: 0,
    side: "east",
  });
  const state = { ...start("fete", 5), board };
  assertEquals(solve(state)?.length, 2);
  assertEquals(playAll(state, solve(state)!).state.phase, "won");
});

Deno.test("solve() breaks ties by leaving north, east, south, then west", () => {
  // One turn opens the way round by the east, and one the way round by the south.
  assertEquals(solve(gameOn(["┬┌", "┘┴"], 5)), [[1, 0]]);
  // A tie-break never beats a cheaper route.
  assertEquals(solve(gameOn(["┬└", "┘┴"], 5)), [[0, 1]]);
});

Deno.test("solve() lists turns from the sluice to the wheel, then the later levels'", () => {
  const moves = solve(gameOn(["│┘·", "·┘─"], 4))!;
  assertEquals(moves.slice(0, 5), [[0, 0], [1, 0], [1, 0], [1, 0], [1, 1]]);
  assertEquals(moves.slice(5), solve(start("fete", 5)));
});

Deno.test("solve() gives null once even the best play ends too far over par, and hint() still helps", () => {
  const wasting = (moves: number) =>
    accepted(playAll(gameOn(["─┐│", "·┘─"], 5), Array(moves).fill([2, 0])))
      .state;
  assertEquals(solve(wasting(27)), [[1, 1]]);
  assertEquals([solve(wasting(28)), hint(wasting(28))], [null, [1, 1]]);
  assertEquals(solve({ ...wasting(15), overPar: 12 }), [[1, 1]]);
  assertEquals(solve({ ...wasting(16), overPar: 12 }), null);

  const won = playAll(wasting(27), [[1, 1]]).state;
  assertEquals([solve(won), hint(won)], [[], null]);
  const lost = playAll(wasting(28), [[1, 1]]).state;
  assertEquals([solve(lost), hint(lost)], [null, null]);
});
