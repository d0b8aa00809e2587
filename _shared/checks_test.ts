import { assertEquals, assertStrictEquals, assertThrows } from "@std/assert";
import { checkObject, checkState, checkWhole, show } from "./checks.ts";

Deno.test("show() names any value in a few words", () => {
  const values = [
    "1",
    1,
    1n,
    null,
    undefined,
    Symbol("s"),
    [1, 2],
    Object.create(null),
    () => 1,
  ];
  assertEquals(values.map(show), [
    '"1"',
    "1",
    "1n",
    "null",
    "undefined",
    "Symbol(s)",
    "a list of 2",
    "an object",
    "an object",
  ]);
});

Deno.test("show() cuts text short after 40 characters, and keeps it on one line", () => {
  assertEquals(show("a".repeat(40)), `"${"a".repeat(40)}"`);
  assertEquals(show("a".repeat(41)), `"${"a".repeat(40)}..."`);
  assertEquals(show("a\nb"), '"a\\nb"');
});

Deno.test("checkWhole() allows both ends, and turns -0 into 0", () => {
  assertEquals([1, 5].map((value) => checkWhole("level", value, 1, 5)), [1, 5]);
  assertStrictEquals(checkWhole("best", -0, 0, 5), 0);
});

Deno.test("checkWhole() names the value and what would work", () => {
  for (const value of [0, 6, 1.5, NaN]) {
    assertThrows(
      () => checkWhole("level", value, 1, 5),
      RangeError,
      `Cannot use ${value} as the level: it must be a whole number from 1 to 5`,
    );
  }
  assertThrows(
    () => checkWhole("level", "2", 1, 5),
    TypeError,
    'Cannot use "2"',
  );
});

Deno.test("checkObject() throws on null, a list and a plain value", () => {
  for (const value of [null, undefined, [], 7, "seed"]) {
    assertThrows(
      () => checkObject("options", value),
      TypeError,
      "as the options: it must be an object",
    );
  }
});

Deno.test("checkState() names the game that a wrong state is from", () => {
  assertThrows(
    () => checkState("mill-race", { game: "coconut-shy" } as never),
    TypeError,
    'Cannot use "coconut-shy" as the state: it must be a state of mill-race',
  );
  assertThrows(
    () => checkState("mill-race", null as never),
    TypeError,
    "Cannot use null as the state",
  );
});
