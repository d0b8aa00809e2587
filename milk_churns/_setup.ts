import { checkWhole, reject } from "../_shared/checks.ts";

import type { ChurnsSetup } from "./types.ts";

const MAX_CAPACITY = 10_000;

/** Checks what a level states, and copies it so that later changes cannot reach a state. */
export function checkSetup(
  { name, capacities, fill, target }: ChurnsSetup,
): ChurnsSetup {
  if (typeof name !== "string" || !/^.{0,256}$/su.test(name)) {
    reject(
      "name",
      name,
      "text of up to 256 characters",
      typeof name === "string",
    );
  }
  capacities = checkCapacities(capacities);
  fill = checkThree("fill", fill).map((amount, churn) =>
    checkWhole(`fill of churn ${churn}`, amount, 0, capacities[churn]!)
  );
  if (fill.includes(checkWhole("target", target, 1, MAX_CAPACITY))) {
    reject("target", target, "an amount that no churn already holds", true);
  }
  return { name, capacities, fill, target };
}

/** Checks and copies the three capacities. */
export function checkCapacities(capacities: readonly number[]): number[] {
  return checkThree("capacities", capacities).map((capacity, churn) =>
    checkWhole(`capacity of churn ${churn}`, capacity, 1, MAX_CAPACITY)
  );
}

function checkThree(name: string, amounts: readonly number[]): number[] {
  const isList = Array.isArray(amounts);
  if (!isList || amounts.length !== 3) {
    reject(name, amounts, "a list of 3 amounts", isList);
  }
  return [...amounts];
}
