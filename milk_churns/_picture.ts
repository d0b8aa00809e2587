import type { Amounts } from "./_milk.ts";

const WIDEST_BAR = 30;

/** A line for each churn: its number, a bar of its milk, and the amounts in figures. */
export function pictureOf(capacities: Amounts, fill: Amounts): string[] {
  const largest = Math.max(...capacities);
  const pintsPerMark = Math.ceil(largest / WIDEST_BAR);
  const marks = (pints: number): number => Math.ceil(pints / pintsPerMark);
  const barWidth = marks(largest) + "[]".length;
  return fill.map((amount, churn) => {
    const capacity = capacities[churn]!;
    const bar = `[${"#".repeat(marks(amount)).padEnd(marks(capacity), ".")}]`;
    const figure = String(amount).padStart(String(largest).length);
    return `${churn} ${bar.padEnd(barWidth)} ${figure}/${capacity}`;
  });
}
