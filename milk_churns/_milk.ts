// How milk moves, for the rules and the solver alike.
import type { ChurnsMove } from "./types.ts";

type Amounts = readonly number[];

/** Lists the six pours, in the order that `legalMoves` and the solver try them. */
export function allPours(): ChurnsMove[] {
  return [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
}

/** How much flows before the source is empty or the receiver is full. */
export function pourable(
  capacities: Amounts,
  fill: Amounts,
  from: number,
  to: number,
): number {
  return Math.min(fill[from]!, capacities[to]! - fill[to]!);
}

/** The fill after an amount has gone from one churn to another. */
export function transfer(
  fill: Amounts,
  from: number,
  to: number,
  amount: number,
): Amounts {
  const after = fill.slice();
  after[from]! -= amount;
  after[to]! += amount;
  return after;
}
