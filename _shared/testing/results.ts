// Assertions on what moves and codes give.
import {
  assert,
  assertEquals,
  assertStrictEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import type { LoadFailure, LoadReason, Result } from "../types.ts";

export { range } from "../numbers.ts";

/** Gives back a result that must be a success. */
export function accepted<R extends { ok: boolean }>(
  result: R,
): Extract<R, { ok: true }> {
  assert(
    result.ok,
    `Expected success: ${"message" in result ? result.message : ""}`,
  );
  return result as Extract<R, { ok: true }>;
}

/** Asserts a refusal, with its reason, part of its message and the very same state. */
export function assertRefused<State>(
  result: Result<State>,
  state: State,
  reason: string,
  message: string,
): void {
  assert(!result.ok, `Expected the refusal ${reason}`);
  assertEquals(result.reason, reason);
  assertStringIncludes(result.message, message);
  assertStrictEquals(result.state, state);
}

/** Asserts that a code is not accepted, with its reason and part of its message. */
export function assertFails(
  loaded: { ok: true } | LoadFailure,
  reason: LoadReason,
  message: string,
): void {
  assert(!loaded.ok, `Expected the failure ${reason}`);
  assertEquals(loaded.reason, reason, loaded.message);
  assertStringIncludes(loaded.message, message);
}

/** Values that are no number, no action and no pair. */
export const JUNK: readonly never[] = [
  undefined,
  null,
  NaN,
  Infinity,
  "1",
  "",
  true,
  1n,
  Symbol("junk"),
  {},
  Object.create(null),
  { length: 2, 0: 0, 1: 1 },
  [],
  [1],
  [0, 1, 2],
  () => 1,
] as never[];

/** Asserts that a value holds no -0, which `assertEquals` would take for 0. */
export function assertNoMinusZero(value: unknown): void {
  JSON.stringify(value, (key, part) => {
    assert(!Object.is(part, -0), `${key} is -0`);
    return part;
  });
}

/** A change to sound options, the class of error that it causes, and part of the message. */
export type Fault = readonly [
  change: object,
  type: TypeErrorConstructor | RangeErrorConstructor,
  message: string,
];

/** Asserts that each change to some sound options makes a call throw. */
export function assertFaults<Options>(
  call: (options: Options) => unknown,
  sound: Options,
  faults: readonly Fault[],
): void {
  assert(call(sound));
  for (const [change, type, message] of faults) {
    assertThrows(() => call({ ...sound, ...change }), type, message);
  }
}
