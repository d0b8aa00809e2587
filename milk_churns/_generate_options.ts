// Checks the options of `generateLevel`, and fills in those that are left out.
import { checkOptions, checkWhole } from "../_shared/checks.ts";
import { range } from "../_shared/numbers.ts";
import { checkShares, MAX_CAPACITY, MAX_CHURNS, MIN_CHURNS } from "./_level.ts";
import { type LevelSpec, SMALLEST_CHURN } from "./_random_level.ts";
import type { ChurnsGenerateOptions } from "./types.ts";

const DEFAULT_POURS = 6;
const MAX_POURS = 1000;

/** Lists the specs that meet the options: the defaults first, and then ever further from them. */
export function specsToTry(options: ChurnsGenerateOptions): LevelSpec[] {
  checkOptions(options, ["churns", "pours", "maxCapacity", "shares"]);
  const churnCounts = churnCountsToTry(options.churns);
  const pourCounts = pourCountsToTry(options.pours);
  const shares = checkShares(options.shares, churnCounts.at(-1)!);
  const { maxCapacity } = options;
  if (maxCapacity !== undefined) {
    const least = leastCapacity(Math.max(churnCounts[0]!, shares));
    checkWhole("largest capacity", maxCapacity, least, MAX_CAPACITY);
  }
  return churnCounts.flatMap((churns) =>
    pourCounts.map((pours) => ({
      churns,
      pours,
      maxCapacity: maxCapacity ?? Math.max(20, 4 * pours),
      shares,
      needsEveryChurn: false,
    }))
  ).filter(({ churns, maxCapacity }) =>
    churns >= shares && maxCapacity >= leastCapacity(churns)
  );
}

function churnCountsToTry(asked: number | undefined): number[] {
  if (asked === undefined) return range(MAX_CHURNS + 1).slice(MIN_CHURNS);
  return [checkWhole("number of churns", asked, MIN_CHURNS, MAX_CHURNS)];
}

/** More than the default cannot help: a longer level is a shorter one after its first pours. */
function pourCountsToTry(asked: number | undefined): number[] {
  if (asked === undefined) {
    return range(DEFAULT_POURS).map((fewer) => DEFAULT_POURS - fewer);
  }
  return [checkWhole("number of pours", asked, 1, MAX_POURS)];
}

/** The largest churn needs this much for every churn to be of a different size. */
function leastCapacity(churns: number): number {
  return SMALLEST_CHURN + churns - 1;
}
