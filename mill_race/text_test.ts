import { assertEquals } from "@std/assert";
import { boardOf, gameOn } from "./_test_boards.ts";
import { describe, start, toText, turn } from "./mod.ts";

const lines = (text: string) => text.split("\n").map((line) => line.trimEnd());

Deno.test("toText() draws wet channels double, and gates to the west and east", () => {
  assertEquals(lines(toText(gameOn(["─┐│", "·┘┬"]))), [
    "Level 1, moves 0, par 5, over par 0",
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
  assertEquals(lines(toText({ ...start("fete"), board })).slice(2), [
    "        S",
    "0    └─ ║",
    "1    ├──┐",
    "     W",
  ]);
});

Deno.test("describe() gives the level and the gates, then the water or the outcome", () => {
  const state = gameOn(["─┐│", "·┘─"], 5);
  const gates =
    "The sluice is west of column 0, row 0. The wheel is east of column 2, row 1.";
  assertEquals(
    describe(state),
    `Level 5, 3 by 2: 0 moves, par 16. ${gates} Water fills 3 tiles.`,
  );
  const won = turn(state, 1, 1).state;
  assertEquals(
    describe(won),
    `Level 5, 3 by 2: 1 move, par 16. ${gates} ${won.outcome}`,
  );
});
