// Milk Churns worked out the slow way, with none of the game's own code.
import { range } from "../../_shared/testing/results.ts";
import type { ChurnsState } from "../../mod.ts";

/** Every list of whole numbers from 0 up to these limits. */
export function listsUpTo([limit, ...rest]: readonly number[]): number[][] {
  if (limit === undefined) return [[]];
  return listsUpTo(rest).flatMap((tail) =>
    range(limit + 1).map((head) => [head, ...tail])
  );
}

/** Pours a pint at a time. */
function poured(
  capacities: readonly number[],
  fill: readonly number[],
  from: number,
  to: number,
): number[] {
  const after = [...fill];
  while (from !== to && after[from]! > 0 && after[to]! < capacities[to]!) {
    after[from]!--;
    after[to]!++;
  }
  return after;
}

/** The fewest pours from each of some fills, by trying every pour until no count improves. */
export function bruteForce(
  capacities: readonly number[],
  fills: number[][],
  target: number,
  shares = 1,
): Map<string, number> {
  const isWon = (fill: number[]): boolean =>
    fill.filter((amount) => amount === target).length >= shares;
  const fewest = new Map(
    fills.map((fill) => [`${fill}`, isWon(fill) ? 0 : Infinity]),
  );
  const churns = range(capacities.length);
  const steps = fills.map((fill) => ({
    before: `${fill}`,
    afters: churns.flatMap((from) =>
      churns.map((to) => `${poured(capacities, fill, from, to)}`)
    ),
  }));
  for (let improved = true; improved;) {
    improved = false;
    for (const { before, afters } of steps) {
      const pours = 1 + Math.min(...afters.map((after) => fewest.get(after)!));
      if (pours >= fewest.get(before)!) continue;
      fewest.set(before, pours);
      improved = true;
    }
  }
  return fewest;
}

/** Whether par can be made by pouring only round three churns: fill one, pour it on, and empty that back. */
export function cyclesMakePar(
  { level: { capacities, fill, target }, par }: ChurnsState,
): boolean {
  const triples = listsUpTo(range(3).map(() => capacities.length - 1)).filter((
    churns,
  ) => new Set(churns).size === 3);
  return triples.some((cycle) => {
    const winsWithin = (now: readonly number[], pours: number): boolean =>
      now.includes(target) || pours > 0 && cycle.some((from, place) => {
          const after = poured(capacities, now, from, cycle[(place + 1) % 3]!);
          return after[from] !== now[from] && winsWithin(after, pours - 1);
        });
    return winsWithin(fill, par);
  });
}
