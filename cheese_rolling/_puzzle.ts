// The two kinds of puzzle: a seed's classic hill, and one of anyone's own.
import { checkWhole } from "../_shared/checks.ts";
import { NO_SEED } from "../_shared/seed.ts";
import { classicCourse } from "./_classic.ts";
import type { HillPuzzle } from "./_rules.ts";
import { LEVELS } from "./constants.ts";
import type { HillState, OwnHillLevel } from "./types.ts";

/** A classic level of a normalised seed. */
export function classicPuzzle(seed: string, level: number): HillPuzzle {
  checkWhole("level", level, 1, LEVELS.length);
  return { origin: { seed, level }, ...classicCourse(seed, level) };
}

/** An own level that has been checked. */
export function ownPuzzle(
  { runner, tickMs, ...hill }: OwnHillLevel,
): HillPuzzle {
  const origin = { seed: NO_SEED, level: 1, firstRunner: runner };
  return {
    origin: tickMs === undefined ? origin : { ...origin, tickMs },
    hill,
    runner,
  };
}

/** The puzzle that a state is of. */
export function puzzleOf(
  { seed, level, hill, firstRunner, tickMs }: HillState,
): HillPuzzle {
  if (!firstRunner) return classicPuzzle(seed, level);
  const own = { ...hill, runner: firstRunner };
  return ownPuzzle(tickMs === undefined ? own : { ...own, tickMs });
}
