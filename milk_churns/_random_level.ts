// Levels with any number of churns. Seeds depend on every draw here, and on their order.
import { range } from "../_shared/numbers.ts";
import { type Draw, pick } from "../_shared/random.ts";
import { withShares } from "./_level.ts";
import { allPours, poursBetween } from "./_milk.ts";
import { isSurelySmall, poursTo } from "./_search.ts";
import { type Dairy, searchTargets, targetsFrom } from "./_targets.ts";
import type { Level } from "./types.ts";

/** What a level is to be like. */
export interface LevelSpec {
  readonly churns: number;
  /** The length of its shortest solution. */
  readonly pours: number;
  readonly maxCapacity: number;
  readonly shares: number;
  /** Whether par must be out of reach for a player who leaves any one churn alone. */
  readonly needsEveryChurn: boolean;
}

/** The least that a generated churn holds. */
export const SMALLEST_CHURN = 2;

/** A level's name is in its codes, so this can never be reworded. */
const NAME = "Fete Dairy";

/** Draws dairies until one has a target that meets the spec. It gives up after trying `maxSteps` pours. */
export function drawLevel(
  draw: Draw,
  spec: LevelSpec,
  maxSteps: number,
): Level | undefined {
  for (let steps = 0; steps < maxSteps;) {
    const capacities = drawCapacities(draw, spec);
    const fill = capacities.map((capacity) => drawAmount(draw, capacity));
    const moves = allPours(capacities);
    const dairy = { capacities, fill, shares: spec.shares };
    const found = searchTargets(dairy, spec.pours, moves);
    steps += found.positions * moves.length;

    let targets = targetsFrom(found, spec.pours);
    if (spec.needsEveryChurn) {
      targets = thoseNeedingEveryChurn(targets, dairy, spec.pours);
    }
    const target = pick(draw, targets);
    if (target === undefined) continue;
    const setup = withShares(
      { name: NAME, capacities, fill, target },
      spec.shares,
    );
    return { ...setup, solution: poursTo(found.nearest.get(target)!) };
  }
}

/** Draws different capacities, largest first. If they could be too large to search, it tries smaller ones. */
function drawCapacities(
  draw: Draw,
  { churns, maxCapacity }: LevelSpec,
): number[] {
  for (let ceiling = maxCapacity;; ceiling = Math.floor(ceiling * 3 / 4)) {
    const drawn = new Set<number>();
    while (drawn.size < churns) drawn.add(draw(SMALLEST_CHURN, ceiling));
    const capacities = [...drawn].sort((a, b) => b - a);
    if (isSurelySmall(capacities)) return capacities;
  }
}

/** A churn starts empty, full or part full, each as often as the others. */
function drawAmount(draw: Draw, capacity: number): number {
  return pick(draw, [0, capacity, draw(1, capacity - 1)])!;
}

function thoseNeedingEveryChurn(
  targets: number[],
  dairy: Dairy,
  pours: number,
): number[] {
  const churns = range(dairy.capacities.length);
  let remaining = targets;
  for (const idle of churns) {
    if (remaining.length === 0) break;
    const { nearest } = searchTargets(
      dairy,
      pours,
      poursBetween(churns.filter((churn) => churn !== idle)),
    );
    remaining = remaining.filter((target) => !nearest.has(target));
  }
  return remaining;
}
