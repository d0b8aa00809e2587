import { checkList, checkOptions, checkWhole } from "../_shared/checks.ts";
import { outOfRangeError } from "../_shared/errors.ts";
import { seededDraw } from "../_shared/random.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { Seed } from "../_shared/types.ts";
import {
  checkDistance,
  checkWinAt,
  MAX_COCONUTS,
  MAX_ROUNDS,
  MIN_COCONUTS,
  perfectScore,
} from "./_level.ts";
import { drawRound } from "./_random_round.ts";
import { DISTANCES, ID, MAX_BREEZE } from "./constants.ts";
import type { OwnShyLevel, ShyGenerateOptions } from "./types.ts";

/**
 * Generates a level with a round at each distance.
 *
 * @example One calm round of three coconuts
 * ```ts
 * import { bestScore, generateLevel, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const level = generateLevel("fete", { distances: [5000], coconuts: 3, maxBreeze: 0 });
 * assertEquals([bestScore(start(level)), level.winAt], [7, 4]);
 * ```
 *
 * @param seed The same seed and options always give the same level.
 * @param options The distances, the coconuts in a row, the strongest breeze and
 * `winAt`. The defaults are those of a classic game.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or an option is invalid, or if
 * `winAt` is above a perfect score.
 */
export function generateLevel(
  seed: Seed,
  options: ShyGenerateOptions = {},
): OwnShyLevel {
  checkOptions(options, ["distances", "coconuts", "maxBreeze", "winAt"]);
  const { distances = DISTANCES, coconuts = 4, maxBreeze = MAX_BREEZE } =
    options;
  const checked = checkList("distances", distances, 1, MAX_ROUNDS)
    .map((distance, index) => checkDistance(distance, index + 1));
  checkWhole("number of coconuts", coconuts, MIN_COCONUTS, MAX_COCONUTS);
  checkWhole("strongest breeze", maxBreeze, 0, MAX_BREEZE);

  const draw = seededDraw(
    ID,
    normalizeSeed(seed),
    `${coconuts} at ${checked.join()}`,
  );
  const rounds = checked.map((distance) =>
    drawRound(draw, distance, coconuts, maxBreeze)
  );
  const winAt = checkWinAt(rounds, options.winAt);
  const perfect = perfectScore(rounds);
  if (winAt > perfect) {
    throw outOfRangeError(
      "coconuts needed to win",
      winAt,
      `at most ${perfect}, which is a perfect score`,
    );
  }
  return { rounds, winAt };
}
