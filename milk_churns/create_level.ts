import { checkObject } from "../_shared/checks.ts";
import { checkCapacities, checkSetup } from "./_level.ts";
import { shortestPours } from "./_search.ts";
import type { ChurnsLevelOptions, Level } from "./types.ts";

/**
 * Makes a level of your own, with a shortest solution as its par.
 *
 * @example An even split, and a level that cannot be won
 * ```ts
 * import { createLevel } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createLevel({ capacities: [8, 5, 3], target: 4, shares: 2 })?.solution.length, 7);
 * assertEquals(createLevel({ capacities: [8, 4, 2], target: 3 }), null);
 * ```
 *
 * @param options The capacities and the target, and perhaps `shares`, a fill and a name.
 * @returns The level, or `null` if no pours reach the target.
 * @throws {TypeError | RangeError} If the level is malformed, already won, or too
 * large to search. The message can be shown to whoever made it.
 */
export function createLevel(options: ChurnsLevelOptions): Level | null {
  const capacities = checkCapacities(
    checkObject("options", options).capacities,
  );
  const {
    target,
    shares = 1,
    name = "Home Dairy",
    fill = largestFull(capacities),
  } = options;
  const setup = checkSetup({ name, capacities, fill, target, shares });
  const solution = shortestPours(setup, setup.fill);
  return solution && { ...setup, solution };
}

function largestFull(capacities: number[]): number[] {
  const largest = capacities.indexOf(Math.max(...capacities));
  return capacities.map((capacity, churn) => churn === largest ? capacity : 0);
}
