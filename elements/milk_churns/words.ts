// The English of the Milk Churns element.
import {
  type ChurnsMove,
  type ChurnsState,
  hint,
  undo,
} from "@village-fete/games/milk-churns";
import type { Counter } from "../_shared/frame/types.ts";
import { count } from "../_shared/words/words.ts";

export const TITLE = "Milk Churns";
export const MOVE = "pour";
export const SCORE_UNIT = "pour";

export const LABELS = { churns: "Churns", undo: "Undo" };

export const HOW_TO_PLAY = [
  "Leave exactly the wanted amount in any one churn, or in as many at once as the slate asks for. A pour stops only when its churn is empty or the other is full. Par is the number of pours to aim for.",
  "Pick a churn, then the churn to pour it into.",
  "Keys: 1 picks the first churn, 2 the second, and so on. Esc puts it down, and U undoes.",
];

export const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export function caption({ level }: ChurnsState): string {
  const { name, target, capacities, shares } = level;
  const wanted = shares
    ? `${shares} shares of ${pints(target)}`
    : pints(target);
  return `${name}: ${wanted} from ${capacities.join(", ")}`;
}

export function counters(
  { level: { target, shares }, pours, par }: ChurnsState,
): Counter[] {
  return [
    ["Target", shares ? `${shares} × ${target}` : target],
    ["Pours", pours],
    ["Par", par],
  ];
}

export function summary({ pours, par }: ChurnsState): string {
  return `${count(pours, "pour")}, par ${par}`;
}

export function wayBack(state: ChurnsState): string {
  let undone = 0;
  for (; hint(state) === null; undone++) state = undo(state).state;
  return `Undo ${undone === 1 ? "the last pour" : `the last ${undone} pours`}.`;
}

export function pints(amount: number): string {
  return count(amount, "pint");
}

export function wantedIn(shares: number | undefined): string {
  return shares ? `In each of ${shares} churns` : "Wanted: exactly";
}

/** The space keeps it apart from the amount above, when the two are read as one. */
export function outOf(capacity: number): string {
  return ` of ${capacity}`;
}

export function churnLabel(
  at: number,
  amount: number,
  capacity: number,
): string {
  return `The ${ORDINALS[at]} churn, with ${amount} of ${capacity} pints`;
}

export function intoWhich(at: number): string {
  return `Pour the ${ORDINALS[at]} churn into which?`;
}

export function onlyChurns(churns: number): string {
  return `There are only ${churns} churns.`;
}

export function advice([from, to]: ChurnsMove): string {
  return `pour the ${ORDINALS[from]} churn into the ${ORDINALS[to]}.`;
}
