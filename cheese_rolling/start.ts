import { isObject } from "../_shared/checks.ts";
import { checkNotCreateOptions, createWith } from "../_shared/create.ts";
import { cannotUseError } from "../_shared/errors.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, Seed } from "../_shared/types.ts";
import { gradedLevel } from "./_grades.ts";
import { classicPuzzle, ownPuzzle } from "./_puzzle.ts";
import { begin } from "./_rules.ts";
import { createLevel } from "./create_level.ts";
import type { HillState, OwnHillLevel } from "./types.ts";

/**
 * Starts a chase on a hill of your own, after checking the level again.
 *
 * @example A generated level
 * ```ts
 * import { generateLevel, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(generateLevel("fete", { rows: 40, headStart: 6 }));
 * assertEquals([state.rowsLeft, state.lead, state.seed], [40, 6, ""]);
 * ```
 *
 * @param level A level from `createLevel` or `generateLevel`, or its JSON parsed.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or cannot be won.
 */
export function start(level: OwnHillLevel): HillState;
/**
 * Starts a classic chase, with the cheese on row 0 and the runner some rows down the hill.
 *
 * @example The first hill
 * ```ts
 * import { start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const { hill, lead } = start("fete");
 * assertEquals([hill.lanes, hill.rows, lead], [7, 20, 4]);
 * ```
 *
 * @param seed The same seed and level always give the same hill and path.
 * @param level From 1 to 5. By default, 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function start(seed: Seed, level?: number): HillState;
export function start(
  source: OwnHillLevel | Seed,
  level: number = 1,
): HillState {
  if (isObject(source)) return startOwn(checkNotCreateOptions(source, "path"));
  return startClassic(normalizeSeed(source), level);
}

/**
 * Starts a classic or a graded hill, with the signature that all games share.
 *
 * @example A level and a grade
 * ```ts
 * import { create, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start("fete", 2));
 * assertEquals(create({ seed: "fete", grade: 1 }).tickMs, 700);
 * ```
 *
 * @param options The seed, and a `level` from 1 to 5 or a `grade` from 1 to 7.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If an option is invalid, or both are given.
 */
export function create(options: CreateOptions): HillState {
  return createWith(options, {
    classic: startClassic,
    graded: (seed, grade) => begin(ownPuzzle(gradedLevel(seed, grade))),
  });
}

function startOwn(stated: OwnHillLevel): HillState {
  const level = createLevel(stated);
  if (!level) {
    throw cannotUseError("this hill", "the runner cannot catch the cheese");
  }
  return begin(ownPuzzle(level));
}

function startClassic(seed: string, level: number): HillState {
  return begin(classicPuzzle(seed, level));
}
