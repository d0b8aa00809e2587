import { checkObject } from "../_shared/checks.ts";
import { shortestPours } from "./_search.ts";
import { checkCapacities, checkSetup } from "./_setup.ts";
import type { ChurnsLevelOptions, Level } from "./types.ts";

/**
 * Makes a level of your own, with a shortest solution as its par.
 *
 * @example One that can be won, and one that cannot
 * ```ts
 * import { createLevel } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createLevel({ capacities: [8, 5, 3], target: 4 })?.solution.length, 6);
 * assertEquals(createLevel({ capacities: [8, 4, 2], target: 3 }), null);
 * ```
 *
 * @param options The capacities and the target, and perhaps a fill and a name.
 * @returns The level, or `null` if no pours reach the target.
 * @throws {TypeError | RangeError} If an option is unsound or the target is already met.
 */
export function createLevel(options: ChurnsLevelOptions): Level | null {
  const capacities = checkCapacities(
    checkObject("options", options).capacities,
  );
  const { target, name = "Home Dairy", fill = largestFull(capacities) } =
    options;
  const setup = checkSetup({ name, capacities, fill, target });
  const solution = shortestPours(setup);
  return solution && { ...setup, solution };
}

function largestFull(capacities: number[]): number[] {
  const largest = capacities.indexOf(Math.max(...capacities));
  return capacities.map((capacity, churn) => churn === largest ? capacity : 0);
}
