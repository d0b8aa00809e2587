import { assert, assertEquals, assertThrows } from "@std/assert";
import { seededDraw } from "../../_shared/random.ts";
import { assertFaults, range } from "../../_shared/testing/results.ts";
import { drawLevel } from "../_random_level.ts";
import { create, createLevel, generateLevel, solve } from "../mod.ts";

Deno.test("generateLevel() gives the churns, pours and shares asked for, within the capacity", () => {
  for (
    const [churns, pours, maxCapacity, shares] of [
      [3, 1, 4, 1],
      [3, 9, 20, 2],
      [4, 5, 12, 3],
      [5, 2, 9, 1],
    ] as const
  ) {
    for (const seed of range(3)) {
      const level = generateLevel(seed, { churns, pours, maxCapacity, shares });
      const { capacities } = level;
      assertEquals([
        new Set(capacities).size,
        level.solution.length,
        level.shares ?? 1,
      ], [churns, pours, shares]);
      assertEquals(capacities, capacities.toSorted((a, b) => b - a));
      assert(capacities[0]! <= maxCapacity);
      assertEquals(createLevel(level), level);
    }
  }
});

Deno.test("generateLevel() keeps a dairy small enough to search, whatever the capacity allowed", () => {
  const level = generateLevel(1, { churns: 5, pours: 1, maxCapacity: 10_000 });
  assert(
    level.capacities.slice(1).reduce(
      (fills, capacity) => fills * (capacity + 1),
      1,
    ) <= 100_000,
  );
});

Deno.test("generateLevel() has a default for every option, and with none gives difficulty 1", () => {
  assertEquals(
    generateLevel("fete", {}),
    generateLevel(" Fete", { churns: 3, pours: 6, maxCapacity: 24, shares: 1 }),
  );
  assertEquals(
    generateLevel(1, { pours: 2 }),
    generateLevel(1, { pours: 2, maxCapacity: 20 }),
  );
  assertEquals(generateLevel("fete"), generateLevel("fete", 1));
});

Deno.test("generateLevel() has a churn for each share by default", () => {
  assertEquals(
    generateLevel(1, { shares: 4, pours: 2 }),
    generateLevel(1, { shares: 4, pours: 2, churns: 4 }),
  );
});

Deno.test("generateLevel() names an option that cannot be met", () => {
  assertFaults((options) => generateLevel(1, options), {}, [
    [{ churns: 6 }, RangeError, "6 as the number of churns"],
    [{ pours: 0 }, RangeError, "0 as the number of pours"],
    [
      { churns: 5, maxCapacity: 5 },
      RangeError,
      "5 as the largest capacity: it must be a whole number from 6 to 10000",
    ],
    [{ churns: 3, shares: 4 }, RangeError, "4 as the number of shares"],
    [{ shares: 6 }, RangeError, "6 as the number of shares"],
    [{ shares: 5, maxCapacity: 5 }, RangeError, "5 as the largest capacity"],
  ]);
  assertThrows(
    () => generateLevel(1, null as never),
    TypeError,
    "null as the difficulty",
  );
});

Deno.test("drawLevel() gives up when its steps run out", () => {
  const spec = {
    churns: 3,
    pours: 30,
    maxCapacity: 4,
    shares: 1,
    needsEveryChurn: false,
  };
  assertEquals(
    drawLevel(seededDraw("milk-churns", "fete", 0), spec, 1000),
    undefined,
  );
});

Deno.test("create() gives four churns at each grade, and from grade 3 par takes them all", () => {
  const states = range(7).map((index) =>
    create({ seed: "fete", grade: index + 1 })
  );
  assertEquals(
    states.map(({ par, fill }) => [par, fill.length]),
    [3, 4, 5, 6, 7, 8, 10].map((par) => [par, 4]),
  );
  for (const state of states.slice(2)) {
    assertEquals(new Set(solve(state)!.flat()).size, 4);
  }
});
