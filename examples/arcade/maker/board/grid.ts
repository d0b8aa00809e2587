// Cells, their neighbours, and paths between them.
import type { Side } from "@village-fete/games/mill-race";

/** A column and a row. A pointer's position has fractions, and can be off the board. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

const STEPS: Record<Side, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const SIDES = Object.keys(STEPS) as Side[];

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function beside({ x, y }: Cell, side: Side): Cell {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

/** The side of a cell that faces another, along the axis on which they are further apart. */
export function sideTowards(from: Cell, to: Cell): Side {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}

/** A path of neighbouring cells, which leaves out `from` and includes `to`. */
export function cellsOnTheWay(from: Cell, to: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell = from; !isSameCell(cell, to); cells.push(cell)) {
    cell = beside(cell, sideTowards(cell, to));
  }
  return cells;
}
