import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  createLevel,
  describe,
  narrate,
  playAll,
  pour,
  RULES,
  start,
  toText,
} from "../mod.ts";

Deno.test("toText() draws each churn's milk", () => {
  assertEquals(toText(pour(start(5), 0, 1).state).split("\n"), [
    "Target 4, pours 1, par 7",
    "0 [###.....] 3/8",
    "1 [#####]    5/5",
    "2 [...]      0/3",
  ]);
});

Deno.test("toText() scales large churns down", () => {
  const state = start(
    createLevel({ capacities: [9000, 1000, 1], target: 999 })!,
  );
  assertEquals(toText(state).split("\n").slice(1), [
    `0 [${"#".repeat(30)}] 9000/9000`,
    `1 [....]${" ".repeat(30)}0/1000`,
    `2 [.]${" ".repeat(33)}0/1`,
  ]);
});

Deno.test("describe() gives the churns, then the task or the outcome", () => {
  assertEquals(
    describe(pour(start(1), 0, 1).state),
    "The first churn (number 0) holds 2 of 5. The second churn (number 1) holds 3 of 3. The third churn (number 2) holds 0 of 2. The target is 1 pint. 1 pour made, par 3.",
  );
  const won = playAll(start(1), [[0, 1], [1, 2]]).state;
  assertEquals(describe(won).split("holds 2 of 2. ").at(-1), won.outcome);
});

Deno.test("the words say how many shares are needed, and were measured", () => {
  const level = createLevel({ capacities: [10, 5, 5], target: 5, shares: 2 })!;
  assertStringIncludes(
    toText(start(level)),
    "Target 5 in each of 2 churns, pours 0",
  );
  assertStringIncludes(
    describe(start(level)),
    "The target is 5 pints in each of 2 churns.",
  );
  assertEquals(
    pour(start(level), 0, 2).state.outcome,
    "You measured 2 shares of 5 pints in 1 pour: at par.",
  );
});

Deno.test("narrate() tells a pour and the ending", () => {
  assertEquals(
    narrate(start(1), [0, 1]),
    "You pour 3 pints from the 5-pint churn into the 3-pint churn, which leaves them with 2 and 3.",
  );
  assertStringIncludes(
    narrate(pour(start(1), 0, 1).state, [1, 2]),
    "with 1 and 2. You measured 1 pint",
  );
});

Deno.test("narrate() tells churns of one size apart by the numbers that pour them", () => {
  const state = start(createLevel({ capacities: [9, 2, 4, 4], target: 1 })!);
  assertStringIncludes(
    narrate(state, [0, 3]),
    "from the 9-pint churn into the fourth churn (number 3),",
  );
  assertEquals(narrate(state, [2, 0]), "The third churn (number 2) is empty.");
});

Deno.test("RULES has the goal, a move, par and the legend", () => {
  for (
    const part of [
      "exactly the target",
      "0 1 pours churn 0 into churn 1",
      "the fourth is number 3",
      "undo them or restart",
      "Par is",
      "# is milk",
    ]
  ) {
    assertStringIncludes(RULES, part);
  }
});
