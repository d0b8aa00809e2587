import { assert, assertEquals, assertThrows } from "@std/assert";
import { range } from "../../_shared/testing/results.ts";
import { create, DIFFICULTIES, generateLevel, solve, start } from "../mod.ts";

Deno.test("generateLevel() spans each difficulty's band, with a shortest solution", () => {
  DIFFICULTIES.forEach(({ name, minPours, maxPours, maxCapacity }, index) => {
    const levels = range(60).map((seed) => generateLevel(seed, index + 1));
    const pours = levels.map(({ solution }) => solution.length);
    assertEquals([Math.min(...pours), Math.max(...pours)], [
      minPours,
      maxPours,
    ]);
    for (const level of levels) {
      const [large, medium, small] = level.capacities;
      assert(
        maxCapacity >= large! && large! > medium! && medium! > small! &&
          small! > 1,
      );
      assert(name && level.name === name);
      assertEquals(solve(start(level))?.length, level.solution.length);
    }
  });
});

Deno.test("generateLevel() throws on a difficulty that does not exist", () => {
  assertThrows(
    () => generateLevel("fete", 6),
    RangeError,
    "6 as the difficulty level: it must be a whole number from 1 to 5",
  );
});

Deno.test("create() starts the generated level, at difficulty 1 by default", () => {
  assertEquals(
    create({ seed: "fete", level: 3 }),
    start(generateLevel("fete", 3)),
  );
  assertEquals(create({ seed: "fete" }), start(generateLevel("fete", 1)));
});
