import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, playAll, type ShyState, start, toText } from "./mod.ts";

const STATE: ShyState = {
  ...start("fete", { best: 7 }),
  breeze: -2,
  coconuts: [
    { along: -900, height: 200, status: "up" },
    { along: -310, height: -40, status: "down" },
    { along: 290, height: -200, status: "wobbled" },
    { along: 950, height: 60, status: "up" },
  ],
};

Deno.test("toText() draws each coconut at its height", () => {
  assertEquals(toText(STATE).split("\n"), [
    "Round 1, balls 5, down 0, best 7",
    "Distance 6000, breeze -2",
    "        (O)",
    "         |                      (O)",
    "         |       _               |",
    "         |       |               |",
    "         |       |      (~)      |",
    "         |       |       |       |",
    "along   -900    -310    290     950",
    "height  200     -40     -200    60",
  ]);
});

Deno.test("describe() gives the breeze and the standing coconuts", () => {
  assertEquals(
    describe(STATE),
    "Round 1: 5 balls left, 0 coconuts down. The breeze is 2 left. Coconuts stand 6000 millimetres away: " +
      "900 left at height 200; 290 right at height -200, wobbled; 950 right at height 60.",
  );
  assertStringIncludes(
    describe({ ...STATE, breeze: 0 }),
    "The breeze is still.",
  );
});

Deno.test("describe() gives the outcome and the best at the end", () => {
  const { state } = playAll(STATE, Array(15).fill([100, 0]));
  assertEquals(
    describe(state),
    "Too few for a prize: 0 coconuts down. Your best is 7.",
  );
});
