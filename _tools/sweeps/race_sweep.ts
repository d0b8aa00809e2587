import { assert, assertEquals } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { range } from "../../_shared/testing/results.ts";
import { millRace } from "../../mod.ts";
import { drawBoard } from "../contract/own_levels.ts";
import { assertWinnable, drawFor, SEEDS } from "./common.ts";
import { bruteForce, canJoin } from "./race_oracle.ts";

const { bestScore, createLevel, LEVELS, play, start } = millRace;

/** How many hints it takes to clear the board being played. */
function hintsToClear(state: millRace.RaceState) {
  let hints = 0;
  for (
    const before = state.levelsCleared;
    state.levelsCleared === before;
    hints++
  ) {
    assert(hints < 200, "Hints go round in circles");
    state = play(state, millRace.hint(state)!).state;
  }
  return hints;
}

Deno.test("createLevel() agrees with a flood of every orientation of every tile, on small random boards", () => {
  const draw = drawFor(millRace.ID);
  const pars = range(500).map(() => {
    const board = drawBoard(draw, 3);
    const fewest = bruteForce(board);
    assertEquals(
      createLevel(board)?.par ?? Infinity,
      fewest,
      JSON.stringify(board),
    );
    // This also proves the quicker search that the larger boards are held to.
    assertEquals([
      canJoin(board, Math.min(fewest, 99)),
      canJoin(board, Math.min(fewest - 1, 99)),
    ], [fewest < Infinity, false]);
    return fewest;
  });
  const unwinnable = pars.filter((par) => par === Infinity).length;
  assert(unwinnable >= 100 && pars.length - unwinnable >= 100);
});

Deno.test("createLevel(), hint() and bestScore() agree with a search of every channel, on random boards and after random turns", () => {
  const draw = drawFor(millRace.ID);
  const met = { unwinnable: 0, positions: 0 };
  for (const _ of range(3000)) {
    const board = drawBoard(draw, 6);
    const level = createLevel(board);
    if (!level) {
      assert(!canJoin(board, Infinity), JSON.stringify(board));
      met.unwinnable++;
    }
    for (
      let state = level && start(level);
      state && !state.over && state.moves < 6;
      met.positions++
    ) {
      const fewest = hintsToClear(state);
      assert(
        canJoin(state.board, fewest) && !canJoin(state.board, fewest - 1),
        millRace.save(state),
      );
      assertEquals(bestScore(state), state.par - state.moves - fewest);
      state = play(state, pick(draw, millRace.legalMoves(state))!).state;
    }
  }
  console.log(met);
  assert(Object.values(met).every((times) => times >= 500));
});

for (const [index, { par }] of LEVELS.entries()) {
  const level = index + 1;

  Deno.test(`level ${level}: every seed is won at par, and cannot be cleared in fewer turns`, () => {
    for (const seed of SEEDS) {
      const puzzle = start(seed, level);
      assertEquals(assertWinnable(millRace, puzzle).score, 0);
      assert(!canJoin(puzzle.board, par - 1), `seed ${seed}`);
    }
  });

  Deno.test(`level ${level}: after random turns, no way to clear the board is shorter than the hints`, () => {
    const draw = drawFor(millRace.ID);
    for (const seed of SEEDS.slice(0, 200)) {
      let state = start(seed, level);
      for (let turns = draw(1, 40); turns > 0; turns--) {
        const next = play(state, pick(draw, millRace.legalMoves(state))!).state;
        if (!next.levelsCleared) state = next;
      }
      const fewest = hintsToClear(state);
      assert(!canJoin(state.board, fewest - 1), millRace.save(state));
      assertEquals(bestScore(state), par - state.moves - fewest);
    }
  });
}
