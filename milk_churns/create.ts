import { createWith } from "../_shared/create.ts";
import type { CreateOptions } from "../_shared/types.ts";
import { classicLevel } from "./_classic.ts";
import { gradedLevel } from "./_grades.ts";
import { start } from "./start.ts";
import type { ChurnsState } from "./types.ts";

/**
 * Starts a generated level, with the signature that all games share.
 *
 * @example A difficulty and a grade
 * ```ts
 * import { create, generateLevel, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start(generateLevel("fete", 2)));
 * assertEquals(create({ seed: "fete", grade: 7 }).par, 10);
 * ```
 *
 * @param options The seed, and a difficulty from 1 to 5 as `level`, or a `grade` from 1 to 7.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If an option is invalid, or both are given.
 */
export function create(options: CreateOptions): ChurnsState {
  return start(
    createWith(options, { classic: classicLevel, graded: gradedLevel }),
  );
}
