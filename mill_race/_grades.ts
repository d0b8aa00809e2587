import { checkEntry } from "../_shared/checks.ts";
import { generateLevel } from "./generate.ts";
import type { OwnRaceLevel, RaceGenerateOptions } from "./types.ts";

/** Seeds depend on these. */
const GRADES: readonly RaceGenerateOptions[] = [
  { width: 4, par: 6, allowedOverPar: 10 },
  { width: 5, par: 9, allowedOverPar: 10 },
  { width: 6, par: 12, allowedOverPar: 9 },
  { width: 7, par: 15, allowedOverPar: 9 },
  { width: 8, par: 18, allowedOverPar: 8 },
  { width: 10, par: 22, allowedOverPar: 8 },
  { width: 12, par: 27, allowedOverPar: 8 },
];

/** The level of a seed at a grade. */
export function gradedLevel(seed: string, grade: number): OwnRaceLevel {
  return generateLevel(seed, checkEntry("grade", grade, GRADES));
}
