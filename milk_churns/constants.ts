import { deepFreeze } from "../_shared/freeze.ts";
import { DIGIT_PAIRS, type MoveFormat, readLog } from "../_shared/log.ts";
import type { ChurnsDifficulty, ChurnsMove, Level } from "./types.ts";

// A level's name is in its codes, so no name in this file can ever be reworded.

/** The `game` of every Milk Churns state. */
export const ID = "milk-churns";

/** A pour is logged as two digits: its source, then its receiver. */
export const MOVES: MoveFormat<ChurnsMove> = DIGIT_PAIRS;

/** The built-in levels, easiest first. Each has a way to finish under par. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ builtInLevels();

/** The difficulties of `generateLevel`, 1 to 5. */
export const DIFFICULTIES: readonly ChurnsDifficulty[] =
  /* @__PURE__ */ deepFreeze([
    { name: "Easy Milking", minPours: 3, maxPours: 4, maxCapacity: 40 },
    { name: "Steady Milking", minPours: 5, maxPours: 7, maxCapacity: 40 },
    { name: "Tricky Milking", minPours: 8, maxPours: 11, maxCapacity: 45 },
    { name: "Hard Milking", minPours: 12, maxPours: 16, maxCapacity: 50 },
    { name: "Champion Milking", minPours: 17, maxPours: 24, maxCapacity: 60 },
  ]);

/**
 * Each solution goes the longer way round the fill-pour-empty cycle, or nobody
 * could beat par. Its pours are digit pairs: "0221" is 0 into 2, then 2 into 1.
 */
function builtInLevels(): readonly Level[] {
  const level = (
    name: string,
    capacities: number[],
    target: number,
    pours: string,
  ): Level => ({
    name,
    capacities,
    fill: [capacities[0]!, 0, 0],
    target,
    solution: readLog(MOVES, pours),
  });
  return deepFreeze([
    level("First Pint", [5, 3, 2], 1, "022102"),
    level("Tea Tent", [10, 7, 3], 6, "02210221"),
    level("Cream Tea", [7, 4, 3], 2, "0112201201"),
    level("Rice Pudding", [9, 7, 2], 6, "022102210221"),
    level("Fair Shares", [8, 5, 3], 4, "02210221102102"),
    level("Butter Pat", [9, 5, 4], 7, "022102211021022110"),
    level("Half and Half", [10, 7, 3], 5, "022102210221102102"),
    level("Curds and Whey", [11, 7, 4], 9, "0221022110210221022110"),
    level("Milk Round", [12, 7, 5], 6, "0221022110210221102102"),
    level("Market Day", [14, 9, 5], 7, "02210221102102210221102102"),
    level("Gold Top", [16, 9, 7], 8, "022102211021022110210221102102"),
    level("Best in Show", [18, 11, 7], 9, "0221022110210221022110210221102102"),
  ]);
}
