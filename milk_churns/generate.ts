import { isObject } from "../_shared/checks.ts";
import { cannotUseError } from "../_shared/errors.ts";
import { seededDraw } from "../_shared/random.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { Seed } from "../_shared/types.ts";
import { classicLevel } from "./_classic.ts";
import { specsToTry } from "./_generate_options.ts";
import { drawLevel } from "./_random_level.ts";
import { ID } from "./constants.ts";
import type { ChurnsGenerateOptions, Level } from "./types.ts";

/** The pours that the generator tries before it gives up on a spec. */
const MAX_STEPS = 3_000_000;

/**
 * Generates a level to order, with a shortest solution as its par. Each churn starts
 * empty, full or part full.
 *
 * @example Four churns and six pours
 * ```ts
 * import { generateLevel } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * const { capacities, solution } = generateLevel("fete", { churns: 4, pours: 6 });
 * assertEquals([capacities.length, solution.length], [4, 6]);
 * ```
 *
 * @param seed The same seed and options always give the same level.
 * @param options The churns, the pours, the largest capacity and the shares, each
 * with a default; or a difficulty. If the default churns or pours cannot be met, the
 * nearest number that can is used.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or an option is invalid, or if no
 * level is found that meets them.
 */
export function generateLevel(
  seed: Seed,
  options?: ChurnsGenerateOptions | number,
): Level;
/**
 * Generates a classic level, of three churns with the largest full. Its par is a
 * shortest solution.
 *
 * @example A daily level
 * ```ts
 * import { generateLevel } from "@village-fete/games/milk-churns";
 * import { assert } from "@std/assert";
 *
 * const { solution } = generateLevel("2026-12-25", 3);
 * assert(solution.length >= 8 && solution.length <= 11);
 * ```
 *
 * @param seed The same seed and difficulty always give the same level.
 * @param difficulty From 1, the default, to 5: see `DIFFICULTIES`.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or the difficulty is invalid.
 */
export function generateLevel(seed: Seed, difficulty?: number): Level;
export function generateLevel(
  seed: Seed,
  options: ChurnsGenerateOptions | number = 1,
): Level {
  if (!isObject(options)) return classicLevel(normalizeSeed(seed), options);
  const specs = specsToTry(options);
  const normalSeed = normalizeSeed(seed);
  for (const spec of specs) {
    const stream = `${spec.churns} churns, ${spec.pours} pours`;
    const level = drawLevel(
      seededDraw(ID, normalSeed, stream),
      spec,
      MAX_STEPS,
    );
    if (level) return level;
  }
  const { churns, pours, maxCapacity } = specs[0]!;
  throw cannotUseError(
    "these options",
    `no level of ${churns} churns, of up to ${maxCapacity} pints, was found that takes just ${pours} pours. Ask for fewer pours, churns or shares, or another largest capacity`,
  );
}
