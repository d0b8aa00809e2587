// Checks at the door. A programmer's mistake throws here, so inner code needs no guards.
import { badNumberError, outOfRangeError, wrongTypeError } from "./errors.ts";
import { withoutMinusZero } from "./numbers.ts";
import { isDate } from "./show.ts";
import type { GameId, Status } from "./types.ts";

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
    throw badNumberError(name, value, `a whole number from ${min} to ${max}`);
  }
  return withoutMinusZero(value);
}

/** Gives the entry of a table that a number, counted from 1, stands for, or throws. */
export function checkEntry<T>(
  name: string,
  number: unknown,
  table: readonly T[],
): T {
  return table[checkWhole(name, number, 1, table.length) - 1]!;
}

/** Whether the value is an object, and not a list, a date or `null`. */
export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value) &&
    !isDate(value);
}

/** Gives back an object, or throws. */
export function checkObject<T>(name: string, value: T): T {
  if (!isObject(value)) throw wrongTypeError(name, value, "an object");
  return value;
}

/** Gives back options that have only these names, or throws. A misspelt one would silently get its default. */
export function checkOptions<T extends object>(
  options: T,
  names: readonly (keyof T)[],
): T {
  const unknown = Object.keys(checkObject("options", options)).find((name) =>
    !names.includes(name as keyof T)
  );
  if (unknown === undefined) return options;
  throw wrongTypeError(
    "name of an option",
    unknown,
    `one of ${names.join(", ")}`,
  );
}

/** Gives a copy of a list of `min` to `max` items, or throws. Holes become `undefined`. */
export function checkList<T>(
  name: string,
  value: readonly T[],
  min: number,
  max: number,
): T[] {
  const wanted = min === max
    ? `a list of ${min}`
    : `a list of ${min} to ${max}`;
  if (!Array.isArray(value)) throw wrongTypeError(name, value, wanted);
  if (!isWhole(value.length, min, max)) {
    throw outOfRangeError(name, value, wanted);
  }
  return [...value];
}

/** Throws unless the value is a state of this game. */
export function checkState(id: GameId, state: Status): void {
  if (state?.game !== id) {
    throw wrongTypeError("state", state?.game ?? state, `a state of ${id}`);
  }
}
