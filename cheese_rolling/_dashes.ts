import type { Course } from "./_rules.ts";
import { indexOf, tussockIndices } from "./_squares.ts";
import type { Square } from "./types.ts";

/**
 * How much steering a square takes: the fewest separate dashes sideways in a run that
 * never trips and never doubles back. It is `Infinity` if there is no such run.
 */
export function fewestDashes({ hill, runner }: Course, goal: Square): number {
  const tussocks = tussockIndices(hill);
  const direction = Math.sign(goal.lane - runner.lane);
  /** By lanes crossed: the fewest dashes to that square of the latest row. */
  const dashes = Array<number>(Math.abs(goal.lane - runner.lane) + 1).fill(
    Infinity,
  );
  dashes[0] = 0;

  for (let row = runner.row; row <= goal.row; row++) {
    let byDashOnThisRow = Infinity;
    for (const [crossed, fromAbove] of dashes.entries()) {
      const blocked = tussocks.has(
        indexOf(hill, { lane: runner.lane + direction * crossed, row }),
      );
      dashes[crossed] = blocked
        ? Infinity
        : Math.min(fromAbove, byDashOnThisRow);
      byDashOnThisRow = blocked
        ? Infinity
        : Math.min(byDashOnThisRow, fromAbove + 1);
    }
  }
  return dashes.at(-1)!;
}
