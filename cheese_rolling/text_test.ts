import { assertEquals, assertStringIncludes } from "@std/assert";
import { gameOn } from "./_test_hills.ts";
import { describe, type HillMove, playAll, toText } from "./mod.ts";

const HILL = gameOn(["...o", "...o", "^R.o", ".^o.", "..o.", "...o"]);
const after = (...moves: HillMove[]) => playAll(HILL, moves).state;

Deno.test("toText() draws the runner, the cheese, its path ahead and the tussocks", () => {
  assertEquals(toText(after("stay")).split("\n"), [
    "Tick 1, lead 1, trips 0, rows left 5",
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
    "You are in lane 1, row 2, with a lead of 2. The cheese is in lane 3, row 0, and comes closest in lane 2, row 3. Tussocks a step away: left, down.",
  );
  assertStringIncludes(
    describe(after("right", "stay")),
    "Tussocks a step away: none.",
  );
  assertStringIncludes(describe(after("down")), "You are tripped for 2 ticks.");
});

Deno.test("describe() says when the cheese is past, and gives the outcome", () => {
  assertStringIncludes(
    describe(after("stay", "stay", "stay")),
    "lead of -1. The cheese is past you, in lane 2, row 3.",
  );
  assertStringIncludes(
    describe(after("right", "down", "stay")),
    "lead of 0. You caught the cheese on row 3",
  );
});

Deno.test("describe() looks for the nearest lane, and only from the runner's row down", () => {
  const state = gameOn(["..o..", "o....", "o..R.", ".o...", "o...."]);
  assertStringIncludes(describe(state), "comes closest in lane 1, row 3.");
});

Deno.test("describe() does not count the tussock that the runner stands on", () => {
  const state = playAll(gameOn(["...o", "...o", "...o", "R^.o", "...o"], 1), [
    "right",
    "stay",
  ]).state;
  assertStringIncludes(describe(state), "Tussocks a step away: none.");
});
