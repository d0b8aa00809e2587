import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  describe,
  generateLevel,
  type HillMove,
  narrate,
  playAll,
  RULES,
  start,
  toText,
} from "../mod.ts";
import { gameOn } from "./hills.ts";

const HILL = gameOn(["...o", "...o", "^R.o", ".^o.", "..o.", "...o"]);
const after = (...moves: HillMove[]) => playAll(HILL, moves).state;

Deno.test("toText() draws the runner, the cheese, its path ahead and the tussocks", () => {
  assertEquals(toText(after("stay")).split("\n"), [
    "Tick 1, lead 1, trips 0, rows left 5",
    "   0 1 2 3",
    " 0 . . . .",
    " 1 . . . O",
    " 2 ^ R . o",
    " 3 . ^ o .",
    " 4 . . o .",
    " 5 . . . o",
  ]);
  assertStringIncludes(toText(after("right", "down", "stay")), " 3 . ^ @ .");
});

Deno.test("describe() says where to head for, and what is in the way", () => {
  assertEquals(
    describe(HILL),
    "You are in lane 1, row 2, with a lead of 2. The cheese is in lane 3, row 0. Tussocks aside, you could first meet it 2 right from here. Tussocks a step away: left, down.",
  );
  assertStringIncludes(
    describe(after("right", "stay")),
    "Tussocks a step away: none.",
  );
  assertStringIncludes(
    describe(after("right", "down")),
    "You are on its path: stay",
  );
  assertStringIncludes(describe(after("down")), "You are tripped for 2 ticks.");
});

Deno.test("describe() says when the cheese is past, and gives the outcome", () => {
  assertStringIncludes(
    describe(after("stay", "stay", "stay")),
    "lead of -1. The cheese is past you, in lane 2, row 3, and cannot be caught.",
  );
  assertStringIncludes(
    describe(after("right", "down", "stay")),
    "lead of 0. You caught the cheese on row 3",
  );
});

Deno.test("describe() looks only from the runner's row down, and only as far as the lead goes", () => {
  const state = gameOn(["...o.", "..o..", ".o..R", "..o..", ".o..."]);
  assertStringIncludes(
    describe(state),
    "first meet it 2 left and 1 down from here.",
  );
  assertStringIncludes(
    describe(playAll(state, ["stay"]).state),
    "stays further away than your lead can take you.",
  );
});

Deno.test("describe() does not count the tussock that the runner stands on", () => {
  const state = playAll(gameOn(["...o", "...o", "...o", "R^.o", "..o."], 1), [
    "right",
    "stay",
  ]).state;
  assertStringIncludes(describe(state), "Tussocks a step away: none.");
});

Deno.test("toText() marks a tussock on the path, and keeps a wide, long hill in line", () => {
  assertStringIncludes(toText(gameOn(["o.", "oR", "*."])), " 2 * .");
  const [, ...lines] = toText(start(generateLevel(1, { lanes: 12, rows: 101 })))
    .split("\n");
  assertEquals(lines[0], "     0  1  2  3  4  5  6  7  8  9 10 11");
  assertEquals(new Set(lines.map((line) => line.length)).size, 1);
});

Deno.test("narrate() tells a step, a wait, a trip and the ending", () => {
  assertEquals(
    narrate(HILL, "right"),
    "You run to lane 2, row 2. The cheese rolls to lane 3, row 1.",
  );
  assertEquals(
    narrate(after("stay", "stay"), "stay"),
    "You stay in lane 1, row 2. The cheese rolls to lane 2, row 3. It is past you now.",
  );
  assertStringIncludes(
    narrate(HILL, "down"),
    "You trip on the tussock in lane 1, row 3, and will miss 2 ticks.",
  );
  assertStringIncludes(narrate(after("down"), "left"), "You are still down.");
  assertStringIncludes(
    narrate(after("down", "left"), "left"),
    "You get back on your feet.",
  );
  assertEquals(
    narrate(after("right", "down"), "stay"),
    "You stay in lane 2, row 3. You caught the cheese on row 3, after a clean run!",
  );
});

Deno.test("RULES has the goal, a move, the lead, the score and every symbol", () => {
  for (
    const part of [
      "Catch the cheese",
      "left, right, down or stay",
      "Your lead is",
      "The score is",
      ...[..."ROo^*.@"].map((symbol) => `${symbol} is`),
    ]
  ) {
    assertStringIncludes(RULES, part);
  }
});
