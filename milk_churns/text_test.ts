import { assertEquals } from "@std/assert";
import { createLevel, describe, playAll, pour, start, toText } from "./mod.ts";

Deno.test("toText() draws each churn's milk", () => {
  assertEquals(toText(pour(start(5), 0, 1).state).split("\n"), [
    "Target 4, pours 1, par 7",
    "0 [###.....] 3/8",
    "1 [#####] 5/5",
    "2 [...] 0/3",
  ]);
});

Deno.test("toText() scales large churns down", () => {
  const state = start(
    createLevel({ capacities: [9000, 1000, 1], target: 999 })!,
  );
  assertEquals(toText(state).split("\n").slice(1), [
    `0 [${"#".repeat(30)}] 9000/9000`,
    "1 [....] 0/1000",
    "2 [.] 0/1",
  ]);
});

Deno.test("describe() gives the churns, then the task or the outcome", () => {
  assertEquals(
    describe(pour(start(1), 0, 1).state),
    "The 5-pint churn holds 2. The 3-pint churn holds 3. The 2-pint churn holds 0. The target is 1 pint. 1 pour made, par 3.",
  );
  const won = playAll(start(1), [[0, 1], [1, 2]]).state;
  assertEquals(describe(won).split("holds 2. ").at(-1), won.outcome);
});
