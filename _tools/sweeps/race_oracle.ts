// Mill Race worked out the slow way, with its own geometry, so that a mistake in the game's cannot hide.
import { range } from "../../_shared/testing/results.ts";
import { openSides } from "../../mill_race/mod.ts";
import type { Board, Side } from "../../mod.ts";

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
export function bruteForce(board: Board): number {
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
export function canJoin(board: Board, budget: number): boolean {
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
