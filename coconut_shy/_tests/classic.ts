import { assertEquals, assertNotEquals } from "@std/assert";
import { range } from "../../_shared/testing/results.ts";
import { classicRound } from "../_classic.ts";

const span = (
  numbers: number[],
) => [Math.min(...numbers), Math.max(...numbers)];

Deno.test("classicRound() depends on the seed and the round alone", () => {
  assertEquals(classicRound("fete", 1), classicRound("fete", 1));
  assertNotEquals(
    classicRound("fete", 1).coconuts,
    classicRound("fair", 1).coconuts,
  );
  assertNotEquals(
    classicRound("fete", 1).coconuts,
    classicRound("fete", 2).coconuts,
  );
});

Deno.test("classicRound() spans the stated offsets, heights and breezes", () => {
  const rounds = range(1000).map((seed) => classicRound(`${seed}`, 1));
  assertEquals(
    range(4).map((post) =>
      span(rounds.map(({ coconuts }) => coconuts[post]!.along))
    ),
    [[-960, -840], [-360, -240], [240, 360], [840, 960]],
  );
  assertEquals(
    span(
      rounds.flatMap(({ coconuts }) => coconuts.map(({ height }) => height)),
    ),
    [-200, 200],
  );
  for (const ball of range(6)) {
    assertEquals(span(rounds.map(({ breezes }) => breezes[ball]!)), [-3, 3]);
  }
});
