// The geometry of the hill, for the rules, the solver and the pictures alike.
import type { Hill, HillMove, Square } from "./types.ts";

/** The square that an action leads to, which may be off the hill. */
export function towards({ lane, row }: Square, action: HillMove): Square {
  return {
    lane: action === "left" ? lane - 1 : action === "right" ? lane + 1 : lane,
    row: action === "down" ? row + 1 : row,
  };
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
