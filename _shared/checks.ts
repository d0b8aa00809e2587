// Checks at the door. A programmer's mistake throws here, so inner code needs no guards.

import type { GameId, Status } from "./types.ts";

/** Names any value in a few words, without running any code of the value's own. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(
      value.length > 40 ? `${value.slice(0, 40)}...` : value,
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (Object(value) === value) return "an object";
  return String(value) + (typeof value === "bigint" ? "n" : "");
}

/** Throws a `RangeError` for a value of the right type, and a `TypeError` for any other. */
export function reject(
  name: string,
  value: unknown,
  wanted: string,
  rightType = false,
): never {
  const message = `Cannot use ${show(value)} as the ${name}: ` +
    `it must be ${wanted}`;
  throw rightType ? new RangeError(message) : new TypeError(message);
}

/** Whether the value is a whole number from `min` to `max`. */
export function isWhole(
  value: unknown,
  min: number,
  max: number,
): value is number {
  return Number.isInteger(value) && (value as number) >= min &&
    (value as number) <= max;
}

/** Gives back a whole number from `min` to `max`, or throws. */
export function checkWhole(
  name: string,
  value: unknown,
  min: number,
  max: number,
): number {
  if (!isWhole(value, min, max)) {
    reject(
      name,
      value,
      `a whole number from ${min} to ${max}`,
      typeof value === "number",
    );
  }
  return value + 0; // -0 would not survive JSON.
}

/** Gives back an object, or throws. */
export function checkObject<T>(name: string, value: T): T {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    reject(name, value, "an object");
  }
  return value;
}

/** Throws unless the value is a state of this game. */
export function checkState(id: GameId, state: Status): void {
  if (state?.game !== id) {
    reject("state", state?.game ?? state, `a state of ${id}`);
  }
}
