import { type Amounts, holding } from "./_milk.ts";
import { explore, type Reached } from "./_search.ts";
import type { ChurnsMove } from "./types.ts";

/** Churns with their milk, before a target is chosen. */
export interface Dairy {
  readonly capacities: Amounts;
  readonly fill: Amounts;
  readonly shares: number;
}

/** What a search for targets found. */
export interface TargetSearch {
  /** For each amount that can be measured out, the nearest fill that does so. */
  readonly nearest: ReadonlyMap<number, Reached>;
  /** How many fills it looked at. */
  readonly positions: number;
}

/** Finds the amounts that can be measured out within some number of pours: any pours, or just `moves`. */
export function searchTargets(
  { capacities, fill, shares }: Dairy,
  maxPours: number,
  moves?: readonly ChurnsMove[],
): TargetSearch {
  const milk = fill.reduce((sum, amount) => sum + amount);
  const mostAmounts = Math.min(milk, Math.max(...capacities));
  const nearest = new Map<number, Reached>();
  let positions = 0;
  for (const reached of explore(capacities, fill, moves)) {
    positions++;
    if (reached.pours > maxPours || nearest.size === mostAmounts) break;
    for (const amount of reached.fill) {
      if (
        amount > 0 && !nearest.has(amount) &&
        holding(reached.fill, amount) >= shares
      ) nearest.set(amount, reached);
    }
  }
  return { nearest, positions };
}

/** The amounts that take at least some number of pours, smallest first. */
export function targetsFrom(
  { nearest }: TargetSearch,
  minPours: number,
): number[] {
  return [...nearest.keys()].filter((amount) =>
    nearest.get(amount)!.pours >= minPours
  ).sort((a, b) => a - b);
}
