// The fewest turns that join a board.
//
// A route enters and leaves each of its tiles once, so its cost is the sum of the
// turns that each tile needs. A shortest-path search alone can come out too low,
// by crossing one tile twice in two orientations. So it only supplies the lower
// bounds for a depth-first search that never returns to a tile.
import {
  locate,
  neighbour,
  NEVER,
  openings,
  opposite,
  turnsToJoin,
} from "./_grid.ts";
import type { Board } from "./types.ts";

/**
 * Lists the cells to turn, once for each turn, from the sluice to the wheel.
 *
 * Boards are generated from this, so the tie-break can never change: of the
 * cheapest routes, it is the one that at their first difference leaves by the
 * earliest of north, east, south and west.
 */
export function fewestTurns(board: Board): number[] {
  const unused = board.tiles.map(openings);
  const bounds = lowerBounds(board, unused);
  const [wheelCell, wheelSide] = locate(board, board.wheel);

  function search(
    cell: number,
    entry: number,
    budget: number,
  ): number[] | undefined {
    const open = unused[cell];
    if (!open || bounds[cell * 4 + entry]! > budget) return;
    unused[cell] = 0;
    for (let exit = 0; exit < 4; exit++) {
      const turns = turnsToJoin(open, entry, exit);
      if (turns > budget) continue;
      const rest = cell === wheelCell && exit === wheelSide
        ? []
        : search(neighbour(board, cell, exit), opposite(exit), budget - turns);
      if (rest) return [...Array(turns).fill(cell), ...rest];
    }
    unused[cell] = open;
  }

  for (let budget = 0; budget < NEVER; budget++) {
    const turns = search(...locate(board, board.sluice), budget);
    if (turns) return turns;
  }
  return [];
}

/** At `cell * 4 + side`: water coming in there needs at least this many turns to reach the wheel. */
function lowerBounds(board: Board, open: number[]): number[] {
  const bounds = Array<number>(open.length * 4).fill(NEVER);
  const upstream: [cell: number, exit: number, spent: number][] = [[
    ...locate(board, board.wheel),
    0,
  ]];
  for (const [cell, exit, spent] of upstream) {
    if (!open[cell]) continue;
    for (let entry = 0; entry < 4; entry++) {
      const cost = spent + turnsToJoin(open[cell], entry, exit);
      if (cost >= bounds[cell * 4 + entry]!) continue;
      bounds[cell * 4 + entry] = cost;
      upstream.push([neighbour(board, cell, entry), opposite(entry), cost]);
    }
  }
  return bounds;
}
