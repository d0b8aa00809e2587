import { isObject } from "../_shared/checks.ts";
import { checkNotCreateOptions, createWith } from "../_shared/create.ts";
import { badNumberError, cannotUseError } from "../_shared/errors.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, Seed } from "../_shared/types.ts";
import { gradedLevel } from "./_grades.ts";
import { classicPuzzle, ownPuzzle } from "./_puzzle.ts";
import { begin } from "./_rules.ts";
import { createLevel } from "./create_level.ts";
import type { OwnRaceLevel, RaceLevelOptions, RaceState } from "./types.ts";

/**
 * Starts a game of one board, after checking the level again.
 *
 * @example A generated level
 * ```ts
 * import { generateLevel, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(generateLevel("fete", { width: 8, par: 14 }));
 * assertEquals([state.board.height, state.par, state.seed], [8, 14, ""]);
 * ```
 *
 * @param level A level from `createLevel` or `generateLevel`, or its JSON parsed.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or cannot be won.
 */
export function start(level: OwnRaceLevel): RaceState;
/**
 * Starts a classic game, which runs from the given level to the last.
 *
 * @example The first board
 * ```ts
 * import { start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const { board, par } = start("fete");
 * assertEquals([board.width, board.height, par], [4, 4, 5]);
 * ```
 *
 * @param seed The same seed always gives the same board at each level.
 * @param level The level to begin at, from 1 to 5. By default, 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function start(seed: Seed, level?: number): RaceState;
export function start(
  source: OwnRaceLevel | Seed,
  level: number = 1,
): RaceState {
  if (isObject(source)) return startOwn(checkNotCreateOptions(source, "tiles"));
  return startClassic(normalizeSeed(source), level);
}

/**
 * Starts a classic game or a graded board, with the signature that all games share.
 *
 * @example A level and a grade
 * ```ts
 * import { create, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start("fete", 2));
 * assertEquals(create({ seed: "fete", grade: 7 }).board.width, 12);
 * ```
 *
 * @param options The seed, and a `level` from 1 to 5 or a `grade` from 1 to 7.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If an option is invalid, or both are given.
 */
export function create(options: CreateOptions): RaceState {
  return createWith(options, {
    classic: startClassic,
    graded: (seed, grade) => beginOwn(gradedLevel(seed, grade)),
  });
}

/** Starts a level that has not been checked. If it states a par, that must be right. */
export function startOwn(
  stated: RaceLevelOptions & { readonly par?: number },
): RaceState {
  const level = createLevel(stated);
  if (!level) {
    throw cannotUseError("this board", "no turns join the sluice to the wheel");
  }
  if (stated.par !== undefined && stated.par !== level.par) {
    throw badNumberError(
      "par",
      stated.par,
      `${level.par}, the fewest turns that bring water to the wheel`,
    );
  }
  return beginOwn(level);
}

function startClassic(seed: string, level: number): RaceState {
  return begin(classicPuzzle(seed, level));
}

function beginOwn({ par, allowedOverPar, ...board }: OwnRaceLevel): RaceState {
  return begin(ownPuzzle(board, par, allowedOverPar));
}
