import { assertEquals, assertThrows } from "@std/assert";
import { boardOf, cornerToCorner } from "./boards.ts";
import { flow, openSides, type TileKind } from "../mod.ts";

const flowOn = (rows: string[]) => flow({ board: cornerToCorner(rows) });

Deno.test("openSides() gives each kind's sides, turning clockwise", () => {
  const sides = (kind: TileKind) =>
    [0, 1, 2, 3].map((rotation) =>
      openSides({ kind, rotation }).map((side) => side[0]).join("")
    );
  assertEquals(sides("straight"), ["ns", "ew", "ns", "ew"]);
  assertEquals(sides("bend"), ["ne", "es", "sw", "nw"]);
  assertEquals(sides("tee"), ["nes", "esw", "nsw", "new"]);
  assertEquals(sides("blank"), ["", "", "", ""]);
});

Deno.test("flow() reaches the wheel when the channel is joined", () => {
  assertEquals(flowOn(["─┐·", "·└─"]), [
    { x: 0, y: 0, depth: 0, from: "west" },
    { x: 1, y: 0, depth: 1, from: "west" },
    { x: 1, y: 1, depth: 2, from: "north" },
    { x: 2, y: 1, depth: 3, from: "west" },
  ]);
});

Deno.test("flow() stops at a break", () => {
  assertEquals(flowOn(["─┐·", "·┌─"]).length, 2);
  assertEquals(flowOn(["─┘·", "·└─"]).length, 2);
  assertEquals(flowOn(["│┐·", "·└─"]), []);
});

Deno.test("flow() fills each cell of a loop once, in the order that water arrives", () => {
  const board = boardOf(["┌┐", "└┤"], { x: 1, y: 1, side: "south" }, {
    x: 0,
    y: 0,
    side: "north",
  });
  assertEquals(flow({ board }), [
    { x: 1, y: 1, depth: 0, from: "south" },
    { x: 1, y: 0, depth: 1, from: "south" },
    { x: 0, y: 1, depth: 1, from: "east" },
    { x: 0, y: 0, depth: 2, from: "east" },
  ]);
});

Deno.test("flow() does not wrap round an edge", () => {
  assertEquals(flowOn(["──", "──"]).length, 2);
  const board = boardOf(["──", "──"], { x: 1, y: 1, side: "east" }, {
    x: 0,
    y: 0,
    side: "west",
  });
  assertEquals(flow({ board }).length, 2);
});

Deno.test("flow() and openSides() throw on what is no board or tile", () => {
  assertThrows(
    () => flow({} as never),
    TypeError,
    "as the state: it must be an object with a board",
  );
  assertThrows(() => flow(null as never), TypeError, "null as the state");
  assertThrows(
    () => openSides(undefined as never),
    TypeError,
    "undefined as the tile",
  );
  assertThrows(
    () => openSides({ kind: "bend", rotation: 4 }),
    RangeError,
    "4 as the tile's rotation",
  );
});

Deno.test("flow() does not leak off a board of any size", () => {
  const board = boardOf(Array(40).fill("─".repeat(40)), {
    x: 0,
    y: 0,
    side: "west",
  }, { x: 0, y: 0, side: "north" });
  assertEquals(flow({ board }).length, 40);
});
