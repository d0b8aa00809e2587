import { checkEntry } from "../_shared/checks.ts";
import { seededDraw } from "../_shared/random.ts";
import { drawLevel, type LevelSpec } from "./_random_level.ts";
import { ID } from "./constants.ts";
import type { Level } from "./types.ts";

/**
 * Seeds depend on these. Three churns mostly leave one way on, round a fixed cycle,
 * so every grade has four, and the later ones need them all.
 */
const GRADES: readonly Omit<LevelSpec, "churns" | "shares">[] = [
  { pours: 3, maxCapacity: 12, needsEveryChurn: false },
  { pours: 4, maxCapacity: 15, needsEveryChurn: false },
  { pours: 5, maxCapacity: 18, needsEveryChurn: true },
  { pours: 6, maxCapacity: 22, needsEveryChurn: true },
  { pours: 7, maxCapacity: 28, needsEveryChurn: true },
  { pours: 8, maxCapacity: 34, needsEveryChurn: true },
  { pours: 10, maxCapacity: 40, needsEveryChurn: true },
];

/** The level of a normalised seed at a grade. */
export function gradedLevel(seed: string, grade: number): Level {
  const spec = { ...checkEntry("grade", grade, GRADES), churns: 4, shares: 1 };
  // Every grade has a target in a good share of dairies, so this needs no limit.
  return drawLevel(seededDraw(ID, seed, `grade ${grade}`), spec, Infinity)!;
}
