// A stand-in for @std/assert, not the real package.
import { equal } from "./equal.ts";

type ErrorClass<E> = abstract new (...args: never[]) => E;

export class AssertionError extends Error {
  override name = "AssertionError";
}

export function assert(expr: unknown, msg?: string): asserts expr {
  if (!expr) throw new AssertionError(msg ?? "Expected a truthy value");
}

export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  if (!equal(actual, expected)) fail(actual, "to equal", expected, msg);
}

export function assertNotEquals<T>(actual: T, expected: T, msg?: string): void {
  if (equal(actual, expected)) fail(actual, "not to equal", expected, msg);
}

export function assertStrictEquals<T>(
  actual: unknown,
  expected: T,
  msg?: string,
): asserts actual is T {
  if (!Object.is(actual, expected)) fail(actual, "to be", expected, msg);
}

export function assertMatch(
  actual: string,
  expected: RegExp,
  msg?: string,
): void {
  if (!expected.test(actual)) fail(actual, "to match", expected, msg);
}

export function assertStringIncludes(
  actual: string,
  expected: string,
  msg?: string,
): void {
  if (!actual.includes(expected)) fail(actual, "to contain", expected, msg);
}

export function assertThrows(fn: () => unknown, msg?: string): unknown;
export function assertThrows<E extends Error = Error>(
  fn: () => unknown,
  ErrorClass: ErrorClass<E>,
  msgIncludes?: string,
  msg?: string,
): E;
export function assertThrows(
  fn: () => unknown,
  classOrMsg?: ErrorClass<Error> | string,
  msgIncludes = "",
  msg?: string,
): unknown {
  try {
    fn();
  } catch (error) {
    if (typeof classOrMsg !== "function") return error;
    if (!(error instanceof classOrMsg)) {
      fail(error, "to be a", classOrMsg.name, msg);
    }
    assertStringIncludes(error.message, msgIncludes, msg);
    return error;
  }
  const reason = typeof classOrMsg === "string" ? classOrMsg : msg;
  throw new AssertionError(reason ?? "Expected the function to throw");
}

function fail(
  actual: unknown,
  relation: string,
  expected: unknown,
  msg: string | undefined,
): never {
  const print = (value: unknown): string =>
    Deno.inspect(value, { depth: 8, strAbbreviateSize: 2000 });
  const fault = `Expected\n${print(actual)}\n${relation}\n${print(expected)}`;
  throw new AssertionError(msg ? `${msg}\n${fault}` : fault);
}
