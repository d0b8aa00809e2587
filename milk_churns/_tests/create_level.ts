import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { assertRefused } from "../../_shared/testing/results.ts";
import {
  createLevel,
  legalMoves,
  load,
  playAll,
  pour,
  save,
  start,
} from "../mod.ts";

const SOUND = { capacities: [8, 5, 3], target: 4 };

Deno.test("createLevel() fills the largest churn and adds a shortest solution", () => {
  assertEquals(createLevel({ capacities: [3, 8, 5], target: 2 }), {
    name: "Home Dairy",
    capacities: [3, 8, 5],
    fill: [0, 8, 0],
    target: 2,
    solution: [[1, 2], [2, 0]],
  });
  assertEquals(createLevel({ capacities: [2, 5, 5], target: 3 })?.fill, [
    0,
    5,
    0,
  ]);
});

Deno.test("createLevel() keeps a given fill and name", () => {
  const name = "🐄\n".repeat(128);
  const level = createLevel({ ...SOUND, fill: [2, 5, 1], name })!;
  assertEquals([level.name, level.fill], [name, [2, 5, 1]]);
});

Deno.test("createLevel() gives null when no pours reach the target", () => {
  assertEquals(createLevel({ capacities: [8, 4, 2], target: 3 }), null);
  assertEquals(createLevel({ ...SOUND, target: 9 }), null);
  assertEquals(createLevel({ ...SOUND, fill: [0, 0, 0] }), null);
});

Deno.test("createLevel() solves the largest churns", () => {
  assertEquals(
    start(createLevel({ capacities: [10_000, 5001, 4999], target: 5000 })!).par,
    9998,
  );
});

Deno.test("createLevel() names what is wrong with its options", () => {
  const faults = [
    [
      { target: 8 },
      RangeError,
      "8 as the target: it must be an amount that no churn already holds",
    ],
    [
      { target: 0 },
      RangeError,
      "0 as the target: it must be a whole number from 1 to 10000",
    ],
    [{ target: "4" }, TypeError, '"4" as the target'],
    [
      { capacities: [8, 5] },
      RangeError,
      "a list of 2 as the capacities: it must be a list of 3 to 5",
    ],
    [{ capacities: "853" }, TypeError, '"853" as the capacities'],
    [
      { capacities: Array(3) },
      TypeError,
      "undefined as the capacity of churn 0",
    ],
    [{ capacities: [8, 0, 3] }, RangeError, "0 as the capacity of churn 1"],
    [{ capacities: [10_001, 5, 3] }, RangeError, "from 1 to 10000"],
    [
      { fill: [8, 6, 0] },
      RangeError,
      "6 as the fill of churn 1: it must be a whole number from 0 to 5",
    ],
    [{ fill: [8, 0, NaN] }, RangeError, "NaN as the fill of churn 2"],
    [{ fill: null }, TypeError, "null as the fill"],
    [
      { capacities: [9, 8, 7, 6, 5, 4] },
      RangeError,
      "a list of 6 as the capacities",
    ],
    [
      { fill: [8, 0, 0, 0] },
      RangeError,
      "a list of 4 as the fill: it must be a list of 3",
    ],
    [
      { shares: 4 },
      RangeError,
      "4 as the number of shares: it must be a whole number from 1 to 3",
    ],
    [
      { shares: 2, fill: [4, 4, 0] },
      RangeError,
      "an amount that fewer than 2 churns already hold",
    ],
    [{ name: 7 }, TypeError, "7 as the name"],
    [{ name: "x".repeat(257) }, RangeError, "text of up to 256 characters"],
  ] as const;
  for (const [change, type, message] of faults) {
    assertThrows(
      () => createLevel({ ...SOUND, ...change } as never),
      type,
      message,
    );
  }
  assertThrows(
    () => createLevel(undefined as never),
    TypeError,
    "undefined as the options",
  );
});

Deno.test("createLevel() knows the even split and the tap", () => {
  const split = createLevel({ ...SOUND, shares: 2 })!;
  const { state } = playAll(start(split), split.solution);
  assertEquals([state.phase, state.pours, state.fill], ["won", 7, [4, 4, 0]]);
  assertEquals(
    createLevel({ capacities: [10_000, 13, 13, 4], target: 10 })?.solution
      .length,
    10,
  );
});

Deno.test("a level of three churns and one share is a classic one, and any other is version 2", () => {
  assertEquals(createLevel({ ...SOUND, shares: 1 }), createLevel(SOUND));
  assertMatch(
    save(start({ ...createLevel(SOUND)!, shares: 1 })),
    /^milk-churns-v1-/,
  );
  for (const options of [{ shares: 2 }, { capacities: [8, 5, 3, 2] }]) {
    const state = start(createLevel({ ...SOUND, ...options })!);
    assertMatch(save(state), /^milk-churns-v2-/);
    assertEquals(load(save(state)), { ok: true, state });
  }
});

Deno.test("five churns can all be poured, however large", () => {
  const capacities = [10_000, 10_000, 10_000, 10_000, 9999];
  const state = start(createLevel({ capacities, target: 1 })!);
  assertEquals([state.par, legalMoves(state).at(-1)], [1, [0, 4]]);
  assertRefused(
    pour(state, 0, 5),
    state,
    "unknown-churn",
    "they are 0, 1, 2, 3 and 4.",
  );
});
