import { checkObject, checkWhole } from "../_shared/checks.ts";
import { pick, seededDraw } from "../_shared/random.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, Seed } from "../_shared/types.ts";
import { explore } from "./_search.ts";
import { start } from "./churns.ts";
import { DIFFICULTIES, ID } from "./constants.ts";
import { createLevel } from "./create_level.ts";
import type { ChurnsDifficulty, ChurnsState, Level } from "./types.ts";

/**
 * Generates the level of a seed, with a shortest solution as its par.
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
 * @param difficulty From 1 to 5: see `DIFFICULTIES`.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or the difficulty is invalid.
 */
export function generateLevel(seed: Seed, difficulty: number = 1): Level {
  const band = DIFFICULTIES[
    checkWhole("difficulty level", difficulty, 1, DIFFICULTIES.length) - 1
  ]!;
  const draw = seededDraw(ID, normalizeSeed(seed), difficulty);
  // Every band has a target in a good share of dairies, so this ends in a few tries.
  while (true) {
    const large = draw(band.maxPours + 4, band.maxCapacity);
    const medium = draw(3, large - 1);
    const capacities = [large, medium, draw(2, medium - 1)];
    const target = pick(draw, targetsInBand(capacities, band));
    if (target) return createLevel({ name: band.name, capacities, target })!;
  }
}

/**
 * Starts a generated level, with the signature that all games share.
 *
 * @example The same as starting `generateLevel`
 * ```ts
 * import { create, generateLevel, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start(generateLevel("fete", 2)));
 * ```
 *
 * @param options The seed, and the difficulty as `level`.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function create(options: CreateOptions): ChurnsState {
  return start(
    generateLevel(checkObject("options", options).seed, options.level),
  );
}

/** The amounts, smallest first, whose shortest solution is in the band. */
function targetsInBand(
  capacities: number[],
  { minPours, maxPours }: ChurnsDifficulty,
): number[] {
  const fewest: number[] = [];
  const fills = explore(
    capacities,
    [capacities[0]!, 0, 0],
    ({ pours }) => pours > maxPours,
  );
  for (const { fill, pours } of fills) {
    for (const amount of fill) fewest[amount] ??= pours;
  }
  return [...fewest.keys()].filter((amount) =>
    fewest[amount]! >= minPours && fewest[amount]! <= maxPours
  );
}
