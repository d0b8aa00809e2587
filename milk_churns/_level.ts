// Checks what a level states, and copies it so that later changes cannot reach a state.
import { checkList, checkWhole } from "../_shared/checks.ts";
import {
  badTextError,
  cannotUseError,
  outOfRangeError,
} from "../_shared/errors.ts";
import { type Amounts, wins } from "./_milk.ts";
import { hasTooManyPositions, MAX_POSITIONS } from "./_search.ts";
import type { ChurnsSetup } from "./types.ts";

/** The fewest churns, which is also the number in a classic level. */
export const MIN_CHURNS = 3;

/** The most churns. */
export const MAX_CHURNS = 5;

/** The most pints in a churn. */
export const MAX_CAPACITY = 10_000;

/** Checks every part of a level, and that it is small enough to search, but not whether it can be won. */
export function checkSetup(stated: ChurnsSetup): ChurnsSetup {
  const name = checkName(stated.name);
  const capacities = checkCapacities(stated.capacities);
  const fill = checkList(
    "fill",
    stated.fill,
    capacities.length,
    capacities.length,
  )
    .map((amount, churn) =>
      checkWhole(`fill of churn ${churn}`, amount, 0, capacities[churn]!)
    );
  const target = checkWhole("target", stated.target, 1, MAX_CAPACITY);
  const setup = withShares(
    { name, capacities, fill, target },
    checkShares(stated.shares, capacities.length),
  );

  if (wins(setup, fill)) {
    const holders = setup.shares
      ? `fewer than ${setup.shares} churns already hold`
      : "no churn already holds";
    throw outOfRangeError("target", target, `an amount that ${holders}`);
  }
  if (hasTooManyPositions(setup)) {
    throw cannotUseError(
      "these churns",
      `pours can reach more than ${MAX_POSITIONS} positions, which is the limit for a search. Use fewer churns, or make all but one smaller`,
    );
  }
  return setup;
}

/** Checks the capacities. */
export function checkCapacities(capacities: Amounts): number[] {
  return checkList("capacities", capacities, MIN_CHURNS, MAX_CHURNS)
    .map((capacity, churn) =>
      checkWhole(`capacity of churn ${churn}`, capacity, 1, MAX_CAPACITY)
    );
}

/** Checks how many churns must hold the target. */
export function checkShares(
  shares: number | undefined,
  churns: number,
): number {
  return shares === undefined
    ? 1
    : checkWhole("number of shares", shares, 1, churns);
}

/** Adds `shares`, unless it is 1: a level has one spelling, and classic levels have no such field. */
export function withShares(setup: ChurnsSetup, shares: number): ChurnsSetup {
  return shares === 1 ? setup : { ...setup, shares };
}

function checkName(name: string): string {
  if (typeof name === "string" && /^.{0,256}$/su.test(name)) return name;
  throw badTextError("name", name, "text of up to 256 characters");
}
