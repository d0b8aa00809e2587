import { checkObject } from "../_shared/checks.ts";
import { findCatches } from "./_catches.ts";
import { checkLevel } from "./_level.ts";
import { ownPuzzle } from "./_puzzle.ts";
import { begin } from "./_rules.ts";
import type { HillLevelOptions, OwnHillLevel } from "./types.ts";

/**
 * Makes a level of a hill of your own.
 *
 * @example One that can be won, and one that cannot
 * ```ts
 * import { createLevel } from "@village-fete/games/cheese-rolling";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const hill = { lanes: 3, rows: 4, tussocks: [], path: [2, 2, 2, 2], tripTicks: 1 };
 * assert(createLevel({ ...hill, runner: { lane: 0, row: 2 } }));
 * assertEquals(createLevel({ ...hill, runner: { lane: 0, row: 1 } }), null);
 * ```
 *
 * @param options A hill, where the `runner` starts, and perhaps `tickMs`.
 * @returns The level, or `null` if the cheese cannot be caught.
 * @throws {TypeError | RangeError} If the level is malformed or too large. The
 * message can be shown to whoever made it.
 */
export function createLevel(options: HillLevelOptions): OwnHillLevel | null {
  const level = checkLevel(checkObject("options", options));
  return findCatches(begin(ownPuzzle(level))).length > 0 ? level : null;
}
