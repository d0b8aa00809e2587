import { assert, assertEquals } from "@std/assert";
import { isJoined, scrambled } from "./random.ts";
import { BOARD_DRAFTS, type BoardDraft, boardOf } from "./draft.ts";
import { type Cell, cellsOnTheWay } from "./grid.ts";
import { TOOLS } from "./tools.ts";

/** Six by five, with the sluice left of row 1 and the wheel right of row 3. */
const MEADOW: BoardDraft = { ...BOARD_DRAFTS.example(), rows: [] };

/** Drags a tool along straight lines from tile to tile. With one tile, it is a tap. */
function use(
  name: string,
  draft: BoardDraft,
  ...corners: [number, number][]
): BoardDraft {
  const [first, ...rest] = corners.map(([x, y]): Cell => ({ x, y }));
  const line = [first!];
  for (const corner of rest) line.push(...cellsOnTheWay(line.at(-1)!, corner));
  return TOOLS.find((tool) => tool.name === name)!
    .apply({ draft, line, point: line.at(-1)!, isTap: rest.length === 0 });
}

Deno.test("a dug channel joins the gates, and never does once it is scrambled", () => {
  const dug = use("Dig", MEADOW, [0, 1], [2, 1], [2, 4], [5, 4], [5, 3]);
  assertEquals(dug.rows, ["", "──┐", "..│", "..│..┌", "..└──┘"]);
  assert(isJoined(boardOf(dug)));
  assert(!isJoined(boardOf(scrambled(dug))));
});

Deno.test("a tile is laid by a drag, turned by a tap, and grassed over", () => {
  const laid = use("Straight", MEADOW, [2, 0], [2, 2]);
  assertEquals(use("Straight", laid, [2, 1]).rows, ["..│", "..─", "..│"]);
  assertEquals(use("Dig", laid, [2, 1]).rows, ["..│", "..─", "..│"]);
  assertEquals(use("Grass", laid, [2, 1]).rows, ["..│", "...", "..│"]);
});

Deno.test("a gate goes on any edge, and on either side of a corner", () => {
  const moved = boardOf(use("Wheel", use("Sluice", MEADOW, [2, 4]), [2, 0]));
  assertEquals(moved.sluice, { x: 2, y: 4, side: "south" });
  assertEquals(moved.wheel, { x: 2, y: 0, side: "north" });

  const once = use("Sluice", MEADOW, [0, 0]);
  const twice = use("Sluice", once, [0, 0]);
  assertEquals([once.sluice.side, twice.sluice.side], ["north", "west"]);
});
