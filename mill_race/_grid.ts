// The geometry of tiles and boards. A cell is an index into `tiles`, a side is an
// index into `SIDES`, and a set of sides has one bit for each.
import type { Board, Gate, RaceMove, Side, Tile, TileKind } from "./types.ts";

/** Clockwise, so that a quarter turn adds one. */
export const SIDES: readonly Side[] = ["north", "east", "south", "west"];

/** The sides, as numbers. */
export const NORTH = 0, EAST = 1, SOUTH = 2, WEST = 3;

/** Every kind of tile. Codes depend on this order. */
export const TILE_KINDS: readonly TileKind[] = [
  "straight",
  "bend",
  "tee",
  "blank",
];

/** Stands for the cell beyond an edge. */
export const OFF_GRID = -1;

/** More turns than any route needs. An integer, since `Infinity` slows the solver. */
export const NEVER = 30_000;

/** A board's size. */
export type Size = Pick<Board, "width" | "height">;

/** The set of a tile's open sides. */
export function openings({ kind, rotation }: Tile): number {
  return rotate(unturnedOpenings(kind), rotation);
}

function unturnedOpenings(kind: TileKind): number {
  if (kind === "straight") return only(NORTH) | only(SOUTH);
  if (kind === "bend") return only(NORTH) | only(EAST);
  if (kind === "tee") return only(NORTH) | only(EAST) | only(SOUTH);
  return 0;
}

/** The set that has just one side. */
function only(side: number): number {
  return 1 << side;
}

/** Whether a set has a side. */
export function has(sides: number, side: number): boolean {
  return (sides & only(side)) !== 0;
}

/** A set of sides after 0 to 3 quarter turns. */
export function rotate(sides: number, turns: number): number {
  const wrappedRound = sides >> (SIDES.length - turns);
  return ((sides << turns) | wrappedRound) & 0b1111;
}

/** The fewest turns after which a tile with these open sides leads from `entry` to `exit`, or `NEVER`. */
export function turnsToJoin(open: number, entry: number, exit: number): number {
  if (entry === exit) return NEVER;
  const wanted = only(entry) | only(exit);
  for (let turns = 0; turns < SIDES.length; turns++) {
    if ((rotate(open, turns) & wanted) === wanted) return turns;
  }
  return NEVER;
}

/** A tile after some quarter turns. */
export function turned({ kind, rotation }: Tile, turns: number): Tile {
  return { kind, rotation: (rotation + turns) % SIDES.length };
}

/** A board after a quarter turn of each of these cells. A cell may be listed more than once. */
export function withTurns(board: Board, cells: Iterable<number>): Board {
  const tiles = board.tiles.slice();
  for (const cell of cells) tiles[cell] = turned(tiles[cell]!, 1);
  return { ...board, tiles };
}

/** The side across from this one. */
export function opposite(side: number): number {
  return (side + 2) % SIDES.length;
}

/** The cell on one side of another, or `OFF_GRID`. */
export function neighbour(
  { width, height }: Size,
  cell: number,
  side: number,
): number {
  switch (side) {
    case NORTH:
      return cell >= width ? cell - width : OFF_GRID;
    case EAST:
      return cell % width < width - 1 ? cell + 1 : OFF_GRID;
    case SOUTH:
      return cell + width < width * height ? cell + width : OFF_GRID;
    default:
      return cell % width > 0 ? cell - 1 : OFF_GRID;
  }
}

/** The cell at a column and row. */
export function cellAt(
  { width }: Size,
  { x, y }: { x: number; y: number },
): number {
  return y * width + x;
}

/** A cell's column and row. */
export function coordinates({ width }: Size, cell: number): RaceMove {
  return [cell % width, Math.floor(cell / width)];
}

/** A gate's side, as a number. */
export function sideOf({ side }: Gate): number {
  return SIDES.indexOf(side);
}
