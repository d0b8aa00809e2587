import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  create,
  createLevel,
  describe,
  generateLevel,
  legalMoves,
  narrate,
  playAll,
  RULES,
  solve,
  start,
  toText,
  turn,
} from "../mod.ts";
import { boardOf, gameOn } from "./boards.ts";

const lines = (text: string) => text.split("\n").map((line) => line.trimEnd());

Deno.test("toText() draws wet channels double, and gates to the west and east", () => {
  assertEquals(lines(toText(gameOn(["─┐│", "·┘┬"]))), [
    "Turns 0, par 1, over par 0",
    "     0  1  2",
    "",
    "0 S ════╗  │",
    "1    · ═╝ ─┬─ W",
    "",
  ]);
});

Deno.test("toText() draws gates to the north and south", () => {
  const board = boardOf(["└│", "├┐"], { x: 1, y: 0, side: "north" }, {
    x: 0,
    y: 1,
    side: "south",
  });
  assertEquals(lines(toText(start(createLevel(board)!))).slice(2), [
    "        S",
    "0    └─ ║",
    "1    ├──┐",
    "     W",
  ]);
});

Deno.test("toText() keeps its columns in line on a board of over ten each way", () => {
  const [, numbers, ...rows] = toText(start(generateLevel(1, { width: 12 })))
    .split("\n");
  assertEquals(numbers, "      0  1  2  3  4  5  6  7  8  9 10 11 ");
  for (const [y, row] of rows.slice(1, -1).entries()) {
    assertEquals([row.slice(0, 2), row.length], [String(y).padStart(2), 44]);
  }
});

Deno.test("describe() says where the water stops and what lies there, and then the outcome", () => {
  const state = gameOn(["─┐│", "·┘─"]);
  assertEquals(
    describe(state),
    "One board, 3 by 2: 0 turns, par 1. Turns over par: 0 of the 12 allowed. The sluice is west of a straight at column 0, row 0, open east and west. " +
      "The wheel is east of column 2, row 1. Water fills 3 tiles. Going west from the bend at column 1, row 1, it stops at a blank at column 0, row 1.",
  );
  assertEquals(
    describe(turn(state, 0, 0).state),
    "1 turn, par 1. Last turned: a straight at column 0, row 0, open north and south. The wheel is east of column 2, row 1. " +
      "No water gets in: the sluice faces a straight at column 0, row 0, open north and south.",
  );
  assertStringIncludes(
    describe(playAll(state, [[2, 0], [2, 0]]).state),
    "Turns over par: 1 of the 12 allowed.",
  );
  const won = turn(state, 1, 1).state;
  assertEquals(
    describe(won),
    "1 turn, par 1. You win the miller's prize! 0 turns over par.",
  );
});

Deno.test("describe() names the two stops furthest downstream", () => {
  const fourStops = describe(gameOn(["┴┴┬┘", "··└│"]));
  assertEquals(
    fourStops.slice(fourStops.indexOf("Water fills")),
    "Water fills 5 tiles. Going east from the bend at column 2, row 1, it stops at a straight at column 3, row 1, open north and south. " +
      "Going north from the bend at column 3, row 0, it stops at the edge of the board.",
  );
  assertStringIncludes(
    describe(gameOn(["┬┬┐", "└┴┘", "│└│"])),
    "and runs in a closed loop.",
  );
});

Deno.test("the words name a level in a classic game, and none on a graded board", () => {
  const classic = create({ seed: "fete", level: 2 });
  assertEquals(
    lines(toText(classic))[0],
    "Level 2, turns 0, par 8, over par 0",
  );
  assertStringIncludes(describe(classic), "Level 2, 5 by 5: 0 turns, par 8.");

  const graded = create({ seed: "fete", grade: 3 });
  assertEquals(lines(toText(graded))[0], "Turns 0, par 12, over par 0");
  assertStringIncludes(describe(graded), "One board, 6 by 6: 0 turns, par 12.");
});

Deno.test("describe() differs after each first move", () => {
  const state = start("fete");
  const moves = legalMoves(state);
  const texts = moves.map((move) => describe(turn(state, ...move).state));
  assertEquals(new Set([describe(state), ...texts]).size, moves.length + 1);
});

Deno.test("narrate() tells a turn, a cleared level and the ending", () => {
  const state = gameOn(["─┐│", "·┘─"]);
  assertEquals(
    narrate(state, [1, 0]),
    "The bend at column 1, row 0 now opens north and west, and water fills 2 tiles.",
  );
  assertEquals(
    narrate(state, [1, 1]),
    `The bend at column 1, row 1 now opens north and east, and water reaches the wheel. ${
      turn(state, 1, 1).state.outcome
    }`,
  );
  const moves = solve(start("fete"))!;
  assertStringIncludes(
    narrate(playAll(start("fete"), moves.slice(0, 4)).state, moves[4]!),
    "reaches the wheel. Level 1 is cleared, and level 2 begins.",
  );
});

Deno.test("RULES has the goal, a move, par and the legend", () => {
  for (
    const part of [
      "sluice to the wheel",
      "column and then its row",
      "Par is the fewest turns that bring water to the wheel",
      "allowed over par",
      "S is the sluice",
      "├ ┬ ┤ ┴",
    ]
  ) {
    assertStringIncludes(RULES, part);
  }
});
