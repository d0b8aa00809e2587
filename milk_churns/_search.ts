// Breadth-first search over fills.
import { allPours, type Amounts, pourable, transfer, wins } from "./_milk.ts";
import type { ChurnsMove, ChurnsSetup } from "./types.ts";

/**
 * The most fills that a level may be able to reach. Levels and codes have been
 * accepted under this bound, so it may only ever rise.
 */
export const MAX_POSITIONS = 100_000;

/** A fill, and a shortest way to it. */
export interface Reached {
  readonly fill: Amounts;
  readonly pours: number;
  /** The last pour, and where it was made. The first fill has none. */
  readonly last:
    | { readonly move: ChurnsMove; readonly after: Reached }
    | undefined;
}

/** What tells one fill of a dairy from its others. */
export type FillKey = number | string;

/** Gives each fill that some pours can reach, nearest first. */
export function* explore(
  capacities: Amounts,
  first: Amounts,
  moves: readonly ChurnsMove[] = allPours(capacities),
): Generator<Reached> {
  const keyOf = keyMaker(capacities);
  const seen = new Set([keyOf(first)]);
  const queue: Reached[] = [{ fill: first, pours: 0, last: undefined }];
  for (const reached of queue) {
    yield reached;
    for (const move of moves) {
      const amount = pourable(capacities, reached.fill, move[0], move[1]);
      if (amount === 0) continue;
      const fill = transfer(reached.fill, move[0], move[1], amount);
      const key = keyOf(fill);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({
        fill,
        pours: reached.pours + 1,
        last: { move, after: reached },
      });
    }
  }
}

/** Makes the function that gives a dairy's keys: numbers, which are quick, wherever they would be exact. */
export function keyMaker(capacities: Amounts): (fill: Amounts) => FillKey {
  if (!Number.isSafeInteger(countFills(capacities))) {
    return (fill) => String.fromCharCode(...fill);
  }
  return (fill) => {
    let key = 0;
    for (let churn = 0; churn < fill.length; churn++) {
      key = key * (capacities[churn]! + 1) + fill[churn]!;
    }
    return key;
  };
}

/** Finds a shortest solution from a fill. */
export function shortestPours(
  setup: ChurnsSetup,
  fill: Amounts,
): ChurnsMove[] | null {
  for (const reached of explore(setup.capacities, fill)) {
    if (wins(setup, reached.fill)) return poursTo(reached);
  }
  return null;
}

/** Lists the pours that lead to a fill. */
export function poursTo(reached: Reached): ChurnsMove[] {
  const pours: ChurnsMove[] = [];
  for (let { last } = reached; last; last = last.after.last) {
    pours.push([...last.move]);
  }
  return pours.reverse();
}

/** Whether a dairy is within `MAX_POSITIONS` however it is filled. If not, it may still be. */
export function isSurelySmall(capacities: Amounts): boolean {
  // A pour leaves a churn empty or full. With three, that allows about 30,000 fills at most.
  if (capacities.length === 3) return true;
  // Milk is conserved, so the other churns tell what the largest holds.
  return countFills(capacities) / (Math.max(...capacities) + 1) <=
    MAX_POSITIONS;
}

/** Whether pours can reach more than `MAX_POSITIONS` fills. */
export function hasTooManyPositions(
  { capacities, fill }: ChurnsSetup,
): boolean {
  if (isSurelySmall(capacities)) return false;
  let positions = 0;
  for (const _ of explore(capacities, fill)) {
    if (++positions > MAX_POSITIONS) return true;
  }
  return false;
}

function countFills(capacities: Amounts): number {
  return capacities.reduce((fills, capacity) => fills * (capacity + 1), 1);
}
