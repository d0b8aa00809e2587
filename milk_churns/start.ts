import { checkEntry, checkObject } from "../_shared/checks.ts";
import { checkNotCreateOptions } from "../_shared/create.ts";
import { outOfRangeError, wrongTypeError } from "../_shared/errors.ts";
import { checkSetup } from "./_level.ts";
import { begin } from "./_rules.ts";
import { LEVELS } from "./constants.ts";
import { playAll } from "./play.ts";
import type { ChurnsMove, ChurnsState, Level } from "./types.ts";

/**
 * Starts a level of your own, after checking it again.
 *
 * @example An even split
 * ```ts
 * import { createLevel, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(start(createLevel({ capacities: [8, 5, 3], target: 4, shares: 2 })!).par, 7);
 * ```
 *
 * @param level A level from `createLevel` or `generateLevel`, or its JSON parsed.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or its solution does not win.
 */
export function start(level: Level): ChurnsState;
/**
 * Starts a built-in level, or any other.
 *
 * @example The first built-in level
 * ```ts
 * import { start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(1);
 * assertEquals([state.fill, state.level.target, state.par], [[5, 0, 0], 1, 3]);
 * ```
 *
 * @param level A level, or the number of a built-in one, counted from 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or its solution does not win.
 */
export function start(level?: Level | number): ChurnsState;
export function start(level: Level | number = 1): ChurnsState {
  const stated = typeof level === "object"
    ? checkNotCreateOptions(checkObject("level", level), "capacities")
    : checkEntry("level", level, LEVELS);
  const setup = checkSetup(stated);
  const { solution } = stated;
  if (!Array.isArray(solution)) {
    throw wrongTypeError("solution", solution, "a list of pours");
  }
  const state = begin({ ...setup, par: solution.length });
  checkSolution(state, solution);
  return state;
}

function checkSolution(
  fresh: ChurnsState,
  solution: readonly ChurnsMove[],
): void {
  const wanted = "pours that reach the target";
  const played = playAll(fresh, solution);
  if (!played.ok) {
    throw outOfRangeError(
      "solution",
      solution,
      `${wanted}, but index ${played.index} is refused as ${played.reason}`,
    );
  }
  if (played.state.phase !== "won") {
    throw outOfRangeError("solution", solution, wanted);
  }
}
