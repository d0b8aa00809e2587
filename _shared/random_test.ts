import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { randomIntegerBetween } from "jsr:@std/random@0.1.5/integer-between";
import { randomSeeded } from "jsr:@std/random@0.1.5/seeded";
import { chance, pick, seededDraw } from "./random.ts";
import { range } from "./testing/results.ts";

// Outputs of the real @std/random 0.1.5, times 2³²: a seed, its first draws, and draw 1,000.
const VECTORS: [bigint, number[], number][] = [
  [0n, [298703107, 4236525527, 336081875], 3494294615],
  [42n, [3400036912, 3349765444, 515166382], 4014900603],
  [4294967296n, [2453921566, 4255440720, 3139794758], 2008253643],
  [9007199254740993n, [1124453129, 2439163984, 3864857726], 2723885274],
  [12345678901234567890n, [3018855496, 1704171442, 1457022366], 223350484],
];

Deno.test("randomSeeded() gives the outputs that every seed's puzzle rests on", () => {
  for (const [seed, first, thousandth] of VECTORS) {
    const prng = randomSeeded(seed);
    const draws = range(1000).map(() => prng() * 2 ** 32);
    assertEquals([draws.slice(0, 3), draws.at(-1)], [first, thousandth]);
  }
});

function draws(...key: Parameters<typeof seededDraw>) {
  const draw = seededDraw(...key);
  return range(200).map(() => draw(-2, 3));
}

Deno.test("seededDraw() draws every whole number in the range, and no other", () => {
  assertEquals(
    new Set(draws("mill-race", "fete", 1)),
    new Set([-2, -1, 0, 1, 2, 3]),
  );
});

Deno.test("seededDraw() depends on the game, the seed and the level", () => {
  const usual = draws("mill-race", "fete", 1);
  assertEquals(draws("mill-race", "fete", 1), usual);
  assertNotEquals(draws("coconut-shy", "fete", 1), usual);
  assertNotEquals(draws("mill-race", "fetf", 1), usual);
  assertNotEquals(draws("mill-race", "fete", 2), usual);
});

Deno.test("seededDraw() gives neighbouring seeds unrelated first draws", () => {
  const first = range(2001).map((seed) =>
    seededDraw("mill-race", `${seed}`, 1)(0, 9)
  );
  const repeats =
    range(2000).filter((seed) => first[seed] === first[seed + 1]).length;
  // By chance 200, give or take 13.
  assert(repeats > 150 && repeats < 250, `${repeats} repeats`);
});

Deno.test("pick() can give any item, and undefined from none", () => {
  const draw = seededDraw("mill-race", "fete", 1);
  assertEquals(
    new Set(range(50).map(() => pick(draw, ["a", "b", "c"]))),
    new Set("abc"),
  );
  assertEquals(pick(draw, []), undefined);
});

Deno.test("pick() spends a draw on an empty list too", () => {
  const [picking, drawing] = [1, 2].map(() =>
    seededDraw("mill-race", "fete", 1)
  );
  pick(picking!, []);
  drawing!(0, 0);
  assertEquals(picking!(0, 1e6), drawing!(0, 1e6));
});

Deno.test("randomIntegerBetween() gives the outputs that every seed's puzzle rests on", () => {
  const prng = randomSeeded(0n);
  assertEquals(
    range(8).map(() => randomIntegerBetween(-3, 9, { prng })),
    [-3, 9, -2, 0, 0, 1, -2, 5],
  );
});

Deno.test("chance() is true below the percentage, and not at it", () => {
  assertEquals([29, 30].map((roll) => chance(() => roll, 30)), [true, false]);
});
