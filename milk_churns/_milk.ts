// How milk moves and when it wins, for the rules and the solver alike.
import { range } from "../_shared/numbers.ts";
import type { ChurnsMove, ChurnsSetup } from "./types.ts";

/** An amount for each churn. */
export type Amounts = readonly number[];

/** Lists every pour between some churns, in the order that `legalMoves` and the solver try them. */
export function poursBetween(churns: readonly number[]): ChurnsMove[] {
  return churns.flatMap((from) =>
    churns.filter((to) => to !== from).map((to): ChurnsMove => [from, to])
  );
}

/** Lists every pour of a dairy, by source and then by receiver. */
export function allPours(capacities: Amounts): ChurnsMove[] {
  return poursBetween(range(capacities.length));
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

/** The fill after a pour. */
export function afterPour(
  capacities: Amounts,
  fill: Amounts,
  [from, to]: ChurnsMove,
): Amounts {
  return transfer(fill, from, to, pourable(capacities, fill, from, to));
}

/** How many churns hold an amount. */
export function holding(fill: Amounts, amount: number): number {
  let churns = 0;
  for (let churn = 0; churn < fill.length; churn++) {
    if (fill[churn] === amount) churns++;
  }
  return churns;
}

/** Whether enough churns hold the target. */
export function wins(
  { target, shares = 1 }: Pick<ChurnsSetup, "target" | "shares">,
  fill: Amounts,
): boolean {
  return holding(fill, target) >= shares;
}
