import { assert, assertEquals } from "@std/assert";
import * as hill from "@village-fete/games/cheese-rolling";
import * as race from "@village-fete/games/mill-race";
import { squaresFor } from "./squares.ts";

const SMALL = race.create({ seed: "fete", grade: 1 });

/** Wastes whole turns of the first tile on the route after `good` moves, and then finishes. */
function finished(puzzle: race.RaceState, good: number, spins: number) {
  const route = race.solve(puzzle)!;
  const waste = Array(4 * spins).fill(route[0]);
  const moves = [...route.slice(0, good), ...waste, ...route.slice(good)];
  const { state } = race.playAll(puzzle, moves);
  assert(state.over);
  return state;
}

Deno.test("a short game has a square for each move", () => {
  assertEquals(squaresFor(race, finished(SMALL, 0, 0)), Array(6).fill("best"));
  const game = finished(SMALL, 5, 1);
  const mistakes = race.review(game).mistakes.map(({ index }) => index);
  assert(mistakes.length > 0);
  assertEquals(
    squaresFor(race, game),
    race.history(game).map((_, at) =>
      mistakes.includes(at) ? "costly" : "best"
    ),
  );
});

Deno.test("a long game has 12 squares, and none hides a mistake", () => {
  const puzzle = race.create({ seed: "fete", grade: 7 });
  assertEquals(
    squaresFor(race, finished(puzzle, 0, 0)),
    Array(12).fill("best"),
  );
  const squares = squaresFor(race, finished(puzzle, 26, 1));
  assertEquals(squares.length, 12);
  assertEquals(squares.slice(0, 10), Array(10).fill("best"));
  assert(squares.slice(10).includes("costly"));
});

Deno.test("the row ends at the move that lost the game", () => {
  let state = hill.create({ seed: "fete", grade: 4 });
  while (!state.over) state = hill.play(state, "stay").state;
  const losing = hill.review(state).mistakes.find(({ fatal }) => fatal)!.index;
  assert(losing + 1 < hill.history(state).length);
  const squares = squaresFor(hill, state);
  assertEquals([squares.length, squares.indexOf("losing")], [
    losing + 1,
    losing,
  ]);
  assertEquals(squaresFor(race, finished(SMALL, 5, 100)).at(-1), "losing");
});

Deno.test("a game that would take seconds to judge has no squares", () => {
  assertEquals(squaresFor(race, finished(SMALL, 5, 500)), []);
});
