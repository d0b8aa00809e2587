// Breadth-first search over fills. Every pour leaves a churn empty or full, so
// their number grows only linearly with capacity.
import { allPours, pourable, transfer } from "./_milk.ts";
import type { ChurnsMove, ChurnsSetup } from "./types.ts";

/** A fill, and a shortest way to it. */
export interface Reached {
  readonly fill: readonly number[];
  readonly pours: number;
  readonly move?: ChurnsMove;
  readonly before?: Reached;
}

/** Lists the reachable fills, nearest first, as far as the first at which `stop` holds. */
export function explore(
  capacities: readonly number[],
  start: readonly number[],
  stop: (reached: Reached) => boolean,
): Reached[] {
  // Milk is conserved, so two churns tell the third.
  const key = (fill: readonly number[]): number =>
    fill[0]! * (capacities[1]! + 1) + fill[1]!;
  const moves = allPours();
  const seen = new Set([key(start)]);
  const found: Reached[] = [{ fill: start, pours: 0 }];
  for (const before of found) {
    for (const move of moves) {
      const [from, to] = move;
      const amount = pourable(capacities, before.fill, from, to);
      if (!amount) continue;
      const fill = transfer(before.fill, from, to, amount);
      if (seen.has(key(fill))) continue;
      seen.add(key(fill));
      const reached = { fill, pours: before.pours + 1, move, before };
      found.push(reached);
      if (stop(reached)) return found;
    }
  }
  return found;
}

/** Finds a shortest solution from a fill that does not hold the target yet. */
export function shortestPours(
  { capacities, fill, target }: ChurnsSetup,
): ChurnsMove[] | null {
  const wins = (reached: Reached): boolean => reached.fill.includes(target);
  const last = explore(capacities, fill, wins).pop()!;
  if (!wins(last)) return null;
  const pours: ChurnsMove[] = [];
  for (let at = last; at.before; at = at.before) pours.push([...at.move!]);
  return pours.reverse();
}
