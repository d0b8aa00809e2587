// A stand-in for @std/assert, not the real package.
import nodeAssert from "node:assert";

export function assert(expr: unknown, msg?: string): asserts expr {
  nodeAssert.ok(expr, msg ?? "Expected a truthy value");
}

export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  explain(msg, () => nodeAssert.deepStrictEqual(actual, expected));
}

export function assertNotEquals<T>(actual: T, expected: T, msg?: string): void {
  explain(msg, () => nodeAssert.notDeepStrictEqual(actual, expected));
}

export function assertStrictEquals<T>(
  actual: unknown,
  expected: T,
  msg?: string,
): asserts actual is T {
  explain(msg, () => nodeAssert.strictEqual(actual, expected));
}

export function assertMatch(
  actual: string,
  expected: RegExp,
  msg?: string,
): void {
  explain(msg, () => nodeAssert.match(actual, expected));
}

export function assertStringIncludes(
  actual: string,
  expected: string,
  msg?: string,
): void {
  explain(
    msg,
    () =>
      assert(
        actual.includes(expected),
        `Expected "${actual}" to contain "${expected}"`,
      ),
  );
}

export function assertThrows<E extends Error = Error>(
  fn: () => unknown,
  ErrorClass: abstract new (...args: never[]) => E,
  msgIncludes = "",
  msg?: string,
): E {
  try {
    fn();
  } catch (error) {
    assert(
      error instanceof ErrorClass,
      `Expected ${ErrorClass.name}, not ${error}`,
    );
    assertStringIncludes(error.message, msgIncludes, msg);
    return error;
  }
  return nodeAssert.fail(msg ?? "Expected the function to throw");
}

/** Given a message, node:assert drops the difference; this keeps both. */
function explain(msg: string | undefined, check: () => void): void {
  try {
    check();
  } catch (cause) {
    throw msg === undefined ? cause : new Error(msg, { cause });
  }
}
