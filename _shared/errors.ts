// The errors for bad input. Each says what cannot be used, and what would work.
import { isDate, show } from "./show.ts";

/** Lets `load` tell a fault in a stranger's level from a bug in this library. */
const badInput = new WeakSet<object>();

/** Whether an error was made here. */
export function isBadInput(error: unknown): error is Error {
  return badInput.has(error as object);
}

/** The error for a value of the wrong type. */
export function wrongTypeError(
  name: string,
  value: unknown,
  wanted: string,
): Error {
  return markAsBadInput(new TypeError(messageFor(name, value, wanted)));
}

/** The error for a value of the right type that still will not do. */
export function outOfRangeError(
  name: string,
  value: unknown,
  wanted: string,
): Error {
  return markAsBadInput(new RangeError(messageFor(name, value, wanted)));
}

/** The error for a value that is not the number wanted, whether or not it is a number. */
export function badNumberError(
  name: string,
  value: unknown,
  wanted: string,
): Error {
  const errorFor = typeof value === "number" ? outOfRangeError : wrongTypeError;
  return errorFor(name, value, wanted);
}

/** The error for a value that is not the text wanted, whether or not it is text. */
export function badTextError(
  name: string,
  value: unknown,
  wanted: string,
): Error {
  const errorFor = typeof value === "string" ? outOfRangeError : wrongTypeError;
  return errorFor(name, value, wanted);
}

/** The error for parts that are each sound, but do not work together. */
export function cannotUseError(thing: string, why: string): Error {
  return markAsBadInput(new RangeError(`Cannot use ${thing}: ${why}`));
}

function messageFor(name: string, value: unknown, wanted: string): string {
  return `Cannot use ${show(value)} as the ${name}: it must be ${wanted}` +
    adviceFor(value);
}

/** What was probably meant by a value that is easy to pass by mistake. */
function adviceFor(value: unknown): string {
  if (isDate(value)) return ". For a day's seed, call dailySeed(date)";
  return "ok" in Object(value) ? ". This is a result: pass its .state" : "";
}

function markAsBadInput(error: Error): Error {
  badInput.add(error);
  return error;
}
