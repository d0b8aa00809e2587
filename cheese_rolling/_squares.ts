// The geometry of the hill, for the rules, the solver and the pictures alike.
import type { Hill, HillMove, Square } from "./types.ts";

/** The square that an action leads to, which may be off the hill. */
export function towards({ lane, row }: Square, action: HillMove): Square {
  switch (action) {
    case "left":
      return { lane: lane - 1, row };
    case "right":
      return { lane: lane + 1, row };
    case "down":
      return { lane, row: row + 1 };
    case "stay":
      return { lane, row };
  }
}

/** Whether a square that a runner heads for is on the hill. */
export function isOnHill(
  { lanes, rows }: Hill,
  { lane, row }: Square,
): boolean {
  return lane >= 0 && lane < lanes && row < rows;
}

/** Whether two squares are one. */
export function isSame(a: Square, b: Square): boolean {
  return a.row === b.row && a.lane === b.lane;
}

/** Whether a square has a tussock. */
export function isTussock({ tussocks }: Hill, square: Square): boolean {
  return tussocks.some((tussock) => isSame(tussock, square));
}

/** A square's place when the hill is read row by row. */
export function indexOf(
  { lanes }: Pick<Hill, "lanes">,
  { lane, row }: Square,
): number {
  return row * lanes + lane;
}

/** The square at a place, when the hill is read row by row. */
export function squareAt(
  { lanes }: Pick<Hill, "lanes">,
  index: number,
): Square {
  return { lane: index % lanes, row: Math.floor(index / lanes) };
}

/** The `indexOf` of every tussock, for code that looks at many squares. */
export function tussockIndices(hill: Hill): Set<number> {
  return new Set(hill.tussocks.map((square) => indexOf(hill, square)));
}
