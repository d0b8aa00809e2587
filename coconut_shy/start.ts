import {
  checkObject,
  checkOptions,
  checkWhole,
  isObject,
} from "../_shared/checks.ts";
import { checkNotCreateOptions, createWith } from "../_shared/create.ts";
import { badNumberError, cannotUseError } from "../_shared/errors.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, Seed } from "../_shared/types.ts";
import { gradedLevel } from "./_grades.ts";
import { classicPuzzle, ownPuzzle } from "./_puzzle.ts";
import { begin } from "./_rules.ts";
import { createLevel } from "./create_level.ts";
import type { OwnShyLevel, ShyOptions, ShyState } from "./types.ts";

/**
 * Starts a game of rounds of your own, after checking the level again.
 *
 * @example A generated level
 * ```ts
 * import { generateLevel, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(generateLevel("fete", { coconuts: 5 }), { best: 11 });
 * assertEquals([state.coconuts.length, state.best, state.seed], [5, 11, ""]);
 * ```
 *
 * @param level A level from `createLevel` or `generateLevel`, or its JSON parsed.
 * @param options The player's `best` so far, which is no part of the puzzle.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or cannot be won, or if `best` is invalid.
 */
export function start(level: OwnShyLevel, options?: ShyOptions): ShyState;
/**
 * Starts a classic game of three rounds.
 *
 * @example Carrying a best score over
 * ```ts
 * import { start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const { round, ballsLeft, down, best } = start("fete", { best: 11 });
 * assertEquals([round, ballsLeft, down, best], [1, 5, 0, 11]);
 * ```
 *
 * @param seed The same seed always gives the same posts and breezes.
 * @param options The player's `best` so far, which is no part of the puzzle.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or `best` is invalid.
 */
export function start(seed: Seed, options?: ShyOptions): ShyState;
export function start(
  source: OwnShyLevel | Seed,
  options: ShyOptions = {},
): ShyState {
  const puzzle = isObject(source)
    ? ownPuzzle(checkWinnable(checkNotCreateOptions(source, "rounds")))
    : classicPuzzle(normalizeSeed(source));
  if (!("best" in checkObject("options", options))) {
    checkOptions(options, ["best"]);
  }
  const { best = 0 } = options;
  return begin(puzzle, checkWhole("best", best, 0, Number.MAX_SAFE_INTEGER));
}

/**
 * Starts a classic or a graded game, with the signature that all games share.
 *
 * @example The classic game and a grade
 * ```ts
 * import { create, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete" }), start("fete"));
 * assertEquals(create({ seed: "fete", grade: 7 }).coconuts.length, 5);
 * ```
 *
 * @param options The seed, and perhaps a `grade` from 1 to 7. The only `level` is 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If an option is invalid, or both are given.
 */
export function create(options: CreateOptions): ShyState {
  return createWith(options, {
    classic(seed, level) {
      if (level !== 1) throw badNumberError("level", level, "1, the only one");
      return begin(classicPuzzle(seed), 0);
    },
    graded: (seed, grade) => begin(ownPuzzle(gradedLevel(seed, grade)), 0),
  });
}

function checkWinnable(stated: OwnShyLevel): OwnShyLevel {
  const level = createLevel(stated);
  if (!level) {
    throw cannotUseError(
      "this level",
      `not even a perfect game fells ${stated.winAt} coconuts`,
    );
  }
  return level;
}
