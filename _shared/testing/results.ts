// Assertions on what moves and codes give.
import {
  assert,
  assertEquals,
  assertStrictEquals,
  assertStringIncludes,
} from "@std/assert";
import type { LoadFailure, LoadReason, Result } from "../types.ts";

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

/** The whole numbers from 0 to one less than `length`. */
export function range(length: number): number[] {
  return [...Array(length).keys()];
}
