import { assertEquals, assertStrictEquals, assertThrows } from "@std/assert";
import { checkList, checkObject, checkState, checkWhole } from "./checks.ts";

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

Deno.test("checkList() copies a list of a length in range, and names any other", () => {
  const list = [1, 2];
  checkList("rounds", list, 2, 3).pop();
  assertEquals(checkList("rounds", list, 1, 2), [1, 2]);
  assertThrows(
    () => checkList("rounds", list, 3, 4),
    RangeError,
    "a list of 2 as the rounds: it must be a list of 3 to 4",
  );
  assertThrows(
    () => checkList("rounds", "12" as never, 2, 2),
    TypeError,
    '"12" as the rounds: it must be a list of 2',
  );
});
