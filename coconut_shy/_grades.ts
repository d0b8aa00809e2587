import { checkEntry } from "../_shared/checks.ts";
import { generateLevel } from "./generate.ts";
import type { OwnShyLevel, ShyGenerateOptions } from "./types.ts";

/** Seeds depend on these. */
const GRADES: readonly ShyGenerateOptions[] = [
  { distances: [5000, 6000], coconuts: 3, maxBreeze: 0, winAt: 7 },
  { distances: [5000, 6000, 6500], coconuts: 3, maxBreeze: 1, winAt: 11 },
  { distances: [5500, 7000, 8000], coconuts: 4, maxBreeze: 1, winAt: 9 },
  { distances: [6000, 7500, 8500], coconuts: 4, maxBreeze: 2, winAt: 9 },
  { distances: [6500, 8000, 9000], coconuts: 4, maxBreeze: 2, winAt: 9 },
  { distances: [7000, 8500, 9000], coconuts: 5, maxBreeze: 3, winAt: 9 },
  { distances: [7500, 9000, 10_000], coconuts: 5, maxBreeze: 3, winAt: 9 },
];

/** The level of a seed at a grade. */
export function gradedLevel(seed: string, grade: number): OwnShyLevel {
  return generateLevel(seed, checkEntry("grade", grade, GRADES));
}
