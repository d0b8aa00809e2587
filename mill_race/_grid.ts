// The geometry of tiles and boards. A cell is an index into `tiles`, a side is an
// index into `SIDES`, and a set of sides has one bit for each.
import type { Board, Gate, Side, Tile } from "./types.ts";

/** Clockwise, so that a quarter turn adds one. */
export const SIDES: readonly Side[] = ["north", "east", "south", "west"];

/** Stands for the cell beyond an edge. No board has a tile there. */
export const OFF_GRID = 1e9;

/** More turns than any board needs. An integer, since `Infinity` slows the solver. */
export const NEVER = 999;

type Size = Pick<Board, "width" | "height">;

/** The set of a tile's open sides. */
export function openings({ kind, rotation }: Tile): number {
  return rotate(
    kind === "straight"
      ? 0b0101
      : kind === "bend"
      ? 0b0011
      : kind === "tee"
      ? 0b0111
      : 0,
    rotation,
  );
}

/** A set of sides after up to four quarter turns. */
function rotate(sides: number, turns: number): number {
  return (sides << turns | sides >> 4 - turns) & 0b1111;
}

/** The fewest turns after which a set of open sides has two different sides, or `NEVER`. */
export function turnsToJoin(open: number, entry: number, exit: number): number {
  const wanted = 1 << entry | 1 << exit;
  for (let turns = 0; turns < 4 && entry !== exit; turns++) {
    if ((rotate(open, turns) & wanted) === wanted) return turns;
  }
  return NEVER;
}

/** Whether a tile's channel reaches a side. */
export function isOpen(tile: Tile, side: number): boolean {
  return (openings(tile) & 1 << side) > 0;
}

/** A tile after some quarter turns. */
export function turned({ kind, rotation }: Tile, turns: number): Tile {
  return { kind, rotation: (rotation + turns) % 4 };
}

/** The side across from this one. */
export function opposite(side: number): number {
  return side ^ 2;
}

/** The cell on one side of another, or `OFF_GRID`. */
export function neighbour(
  { width, height }: Size,
  cell: number,
  side: number,
): number {
  if (side === 0) return cell >= width ? cell - width : OFF_GRID;
  if (side === 1) return (cell + 1) % width ? cell + 1 : OFF_GRID;
  if (side === 2) {
    return cell + width < width * height ? cell + width : OFF_GRID;
  }
  return cell % width ? cell - 1 : OFF_GRID;
}

/** A cell's column and row. */
export function coordinates(
  { width }: Size,
  cell: number,
): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

/** A gate's cell and side. */
export function locate(
  { width }: Size,
  { x, y, side }: Gate,
): [cell: number, side: number] {
  return [y * width + x, SIDES.indexOf(side)];
}
