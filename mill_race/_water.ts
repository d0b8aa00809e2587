// Where the water goes. It passes between two tiles that open towards each other.
import {
  cellAt,
  has,
  neighbour,
  OFF_GRID,
  openings,
  opposite,
  sideOf,
  SIDES,
} from "./_grid.ts";
import type { Board, Side, WetCell } from "./types.ts";

/** An opening of a wet tile through which no water passes. */
export interface Stop {
  readonly cell: number;
  readonly side: Side;
  /** The cell that it faces, or `OFF_GRID`. */
  readonly facing: number;
}

/** Lists the wet cells, in the order that the water arrives. */
export function wetCells(board: Board): WetCell[] {
  const { width, tiles, sluice } = board;
  const wet: WetCell[] = [];
  const isWet = Array<boolean>(tiles.length);

  function flowInto(cell: number, entry: number, depth: number): void {
    if (cell === OFF_GRID || isWet[cell] || !isOpen(board, cell, entry)) return;
    isWet[cell] = true;
    wet.push({
      x: cell % width,
      y: Math.floor(cell / width),
      depth,
      from: SIDES[entry]!,
    });
  }

  flowInto(cellAt(board, sluice), sideOf(sluice), 0);
  for (const wetCell of wet) {
    const cell = cellAt(board, wetCell);
    const open = openings(tiles[cell]!);
    for (let exit = 0; exit < SIDES.length; exit++) {
      if (has(open, exit)) {
        flowInto(
          neighbour(board, cell, exit),
          opposite(exit),
          wetCell.depth + 1,
        );
      }
    }
  }
  return wet;
}

/** Whether the water runs out of the wheel's cell and onto the wheel. */
export function drivesWheel(board: Board, wet: readonly WetCell[]): boolean {
  const { wheel } = board;
  return isOpen(board, cellAt(board, wheel), sideOf(wheel)) &&
    wet.some(({ x, y }) => x === wheel.x && y === wheel.y);
}

/** Lists the places where the water stops, those furthest downstream first. */
export function stops(board: Board, wet: readonly WetCell[]): Stop[] {
  return [...wet].reverse().flatMap((wetCell) => {
    const cell = cellAt(board, wetCell);
    return SIDES.flatMap((side, exit) => {
      if (side === wetCell.from || !isOpen(board, cell, exit)) return [];
      const facing = neighbour(board, cell, exit);
      const flowsOn = facing !== OFF_GRID &&
        isOpen(board, facing, opposite(exit));
      return flowsOn ? [] : [{ cell, side, facing }];
    });
  });
}

function isOpen({ tiles }: Board, cell: number, side: number): boolean {
  const tile = tiles[cell];
  return tile !== undefined && has(openings(tile), side);
}
