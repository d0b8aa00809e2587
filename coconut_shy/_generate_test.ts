import { assertEquals, assertNotEquals } from "@std/assert";
import { range } from "../_shared/testing/results.ts";
import { setUpRound } from "./_generate.ts";

const span = (
  numbers: number[],
) => [Math.min(...numbers), Math.max(...numbers)];

Deno.test("setUpRound() depends on the seed and the round alone", () => {
  assertEquals(setUpRound("fete", 1), setUpRound("fete", 1));
  assertNotEquals(
    setUpRound("fete", 1).coconuts,
    setUpRound("fair", 1).coconuts,
  );
  assertNotEquals(
    setUpRound("fete", 1).coconuts,
    setUpRound("fete", 2).coconuts,
  );
});

Deno.test("setUpRound() spans the stated offsets, heights and breezes", () => {
  const rounds = range(1000).map((seed) => setUpRound(`${seed}`, 1));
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
  assertEquals(span(rounds.map(({ breeze }) => breeze)), [-3, 3]);
  assertEquals(span(rounds.flatMap(({ forecast }) => forecast)), [-3, 3]);
});
