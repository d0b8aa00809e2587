import { assert, assertEquals } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { range } from "../../_shared/testing/results.ts";
import {
  type Board,
  type Gate,
  millRace,
  type Side,
  type Tile,
} from "../../mod.ts";
import { assertWinnable, drawFor, SEEDS } from "./common.ts";

const { LEVELS, openSides, play, start } = millRace;

// Geometry of the sweep's own, so that a mistake in the game's cannot hide.
const STEPS: Record<Side, [dx: number, dy: number, entry: Side]> = {
  north: [0, -1, "south"],
  east: [1, 0, "west"],
  south: [0, 1, "north"],
  west: [-1, 0, "east"],
};

/** For each cell, its open sides after 0 to 3 more turns. */
function orientations({ tiles }: Board) {
  return tiles.map(({ kind, rotation }) =>
    range(4).map((turns) =>
      openSides({ kind, rotation: (rotation + turns) % 4 })
    )
  );
}

function cellAt({ width, height }: Board, x: number, y: number) {
  return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

function isWheel({ wheel }: Board, x: number, y: number, side: Side) {
  return wheel.x === x && wheel.y === y && wheel.side === side;
}

/** The fewest turns, by flooding the board in every orientation of every tile. */
function bruteForce(board: Board) {
  const sides = orientations(board);
  let fewest = Infinity;
  for (let choice = 0; choice < 4 ** sides.length; choice++) {
    const turns = sides.map((_, cell) => choice >> 2 * cell & 3);
    const total = turns.reduce((sum, some) => sum + some);
    if (total >= fewest) continue;
    const wet = new Set([-1]);
    const flood = (x: number, y: number, entry: Side): boolean => {
      const cell = cellAt(board, x, y);
      const open = sides[cell]?.[turns[cell]!];
      if (wet.has(cell) || !open!.includes(entry)) return false;
      wet.add(cell);
      return open!.some((exit) => {
        const [dx, dy, next] = STEPS[exit];
        return isWheel(board, x, y, exit) || flood(x + dx, y + dy, next);
      });
    };
    if (flood(board.sluice.x, board.sluice.y, board.sluice.side)) {
      fewest = total;
    }
  }
  return fewest;
}

/** Whether any channel can be joined within a budget of turns, by trying them all. */
function canJoin(board: Board, budget: number) {
  const sides = orientations(board);
  const used = new Set([-1]);
  const extend = (x: number, y: number, entry: Side, left: number): boolean => {
    const cell = cellAt(board, x, y);
    if (used.has(cell)) return false;
    used.add(cell);
    const joined = (Object.keys(STEPS) as Side[]).some((exit) => {
      const turns = sides[cell]!.findIndex((open) =>
        open.includes(entry) && open.includes(exit)
      );
      if (exit === entry || turns < 0 || turns > left) return false;
      const [dx, dy, next] = STEPS[exit];
      return isWheel(board, x, y, exit) ||
        extend(x + dx, y + dy, next, left - turns);
    });
    used.delete(cell);
    return joined;
  };
  return extend(board.sluice.x, board.sluice.y, board.sluice.side, budget);
}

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

Deno.test("hints clear a small board in as few turns as brute force", () => {
  const draw = drawFor(millRace.ID);
  const kinds = [
    "straight",
    "bend",
    "bend",
    "bend",
    "tee",
    "tee",
    "blank",
  ] as const;
  const state = start("sweep", LEVELS.length);
  for (
    const [width, height, boards] of [[2, 3, 600], [3, 2, 600], [
      3,
      3,
      25,
    ]] as const
  ) {
    for (let compared = 0; compared < boards;) {
      const tiles = range(width * height).map((): Tile => ({
        kind: kinds[draw(0, 6)]!,
        rotation: draw(0, 3),
      }));
      const sluice: Gate = { x: 0, y: draw(0, height - 1), side: "west" };
      const wheel: Gate = draw(0, 1)
        ? { x: width - 1, y: draw(0, height - 1), side: "east" }
        : { x: draw(0, width - 1), y: 0, side: "north" };
      const board = { width, height, tiles, sluice, wheel };
      const fewest = bruteForce(board);
      assertEquals(canJoin(board, 99), fewest < Infinity);
      if (fewest === 0 || fewest === Infinity) continue;
      assertEquals(
        hintsToClear({ ...state, board }),
        fewest,
        JSON.stringify(board),
      );
      assert(canJoin(board, fewest) && !canJoin(board, fewest - 1));
      compared++;
    }
  }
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
      assert(
        !canJoin(state.board, hintsToClear(state) - 1),
        millRace.save(state),
      );
    }
  });
}
