import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertFaults,
  range,
} from "../../_shared/testing/results.ts";
import {
  create,
  createLevel,
  generateLevel,
  history,
  load,
  restart,
  save,
  start,
  turn,
} from "../mod.ts";
import { boardOf, cornerToCorner } from "./boards.ts";

const BOARD = cornerToCorner(["─┐│", "·┘─"]);

Deno.test("createLevel() adds par and the allowance to a copy of the board", () => {
  const board = structuredClone(BOARD);
  const level = createLevel({ ...board, note: "left out" } as typeof board);
  Object.assign(board.tiles[0]!, { rotation: 2 });
  Object.assign(board.wheel, { y: 0 });
  assertEquals(level, { ...BOARD, allowedOverPar: 12, par: 1 });
  assertEquals(createLevel({ ...BOARD, allowedOverPar: 0 })?.allowedOverPar, 0);
});

Deno.test("createLevel() gives null when no turns join the board", () => {
  assertEquals(createLevel(cornerToCorner(["──│", "·┘─"])), null);
  // Only a walk that crosses the straight twice gets there.
  const crossing = boardOf(
    ["·┌┐", "──┘", "·│·"],
    { x: 0, y: 1, side: "west" },
    { x: 1, y: 2, side: "south" },
  );
  assertEquals(createLevel(crossing), null);
});

Deno.test("createLevel() takes both gates on one edge, or on one corner tile", () => {
  const sluice = { x: 0, y: 0, side: "north" } as const;
  assertEquals(
    createLevel(boardOf(["└└", "··"], sluice, { ...sluice, x: 1 }))?.par,
    3,
  );
  assertEquals(
    createLevel(boardOf(["┐·", "··"], sluice, { ...sluice, side: "west" }))
      ?.par,
    1,
  );
});

Deno.test("createLevel() names what is wrong with a board", () => {
  const withTile = (tile: unknown) => ({
    tiles: BOARD.tiles.with(4, tile as never),
  });
  assertFaults(createLevel, BOARD, [
    [
      { width: 1 },
      RangeError,
      "1 as the width: it must be a whole number from 2 to 32",
    ],
    [{ height: 33 }, RangeError, "33 as the height"],
    [{ tiles: "─┐│" }, TypeError, "as the tiles"],
    [
      { tiles: BOARD.tiles.slice(1) },
      RangeError,
      "a list of 5 as the tiles: it must be a list of 6, for 2 rows of 3",
    ],
    [
      { tiles: Array(6) },
      TypeError,
      "undefined as the tile at column 0, row 0",
    ],
    [
      withTile({ kind: "cross", rotation: 0 }),
      RangeError,
      '"cross" as the kind of the tile at column 1, row 1: it must be one of straight, bend, tee, blank',
    ],
    [
      withTile({ kind: "tee", rotation: 4 }),
      RangeError,
      "4 as the rotation of the tile at column 1, row 1",
    ],
    [
      withTile({ kind: "bend", rotation: 0 }),
      RangeError,
      "this board: the water already reaches the wheel",
    ],
    [{ sluice: null }, TypeError, "null as the sluice"],
    [
      { sluice: { x: 3, y: 0, side: "east" } },
      RangeError,
      "3 as the sluice's column",
    ],
    [
      { wheel: { x: 0, y: 2, side: "west" } },
      RangeError,
      "2 as the wheel's row",
    ],
    [
      { wheel: { x: 0, y: 0, side: "up" } },
      RangeError,
      `"up" as the wheel's side: it must be one of north, east, south, west`,
    ],
    [
      { wheel: { x: 1, y: 0, side: "east" } },
      RangeError,
      "the east side of column 1, row 0 for the wheel: it must be on the outer edge",
    ],
    [{ wheel: BOARD.sluice }, RangeError, "in the same place"],
    [{ allowedOverPar: -1 }, RangeError, "-1 as the turns allowed over par"],
  ]);
  assertThrows(
    () => createLevel(null as never),
    TypeError,
    "null as the options",
  );
});

Deno.test("start() gives an own level no seed and level 1, and restart() returns to it", () => {
  const fresh = start(createLevel({ ...BOARD, allowedOverPar: 3 })!);
  assertEquals(fresh, {
    ...start("fete"),
    seed: "",
    allowedOverPar: 3,
    firstBoard: BOARD,
    board: BOARD,
    par: 1,
  });
  assertEquals(restart(turn(fresh, 1, 1).state).state, fresh);
});

Deno.test("start() checks a level again", () => {
  assertFaults(start as (level: object) => unknown, createLevel(BOARD)!, [
    [{ par: 9 }, RangeError, "9 as the par: it must be 1, the fewest turns"],
    [cornerToCorner(["──│", "·┘─"]), RangeError, "this board: no turns join"],
    [{ width: 40 }, RangeError, "40 as the width"],
  ]);
});

Deno.test("a turn beyond column 9 is two characters too, and its code loads", () => {
  const level = createLevel(
    cornerToCorner(["─".repeat(31) + "┐", "·".repeat(31) + "┐"]),
  )!;
  const { state } = accepted(turn(start(level), 31, 1));
  assertEquals([state.log, history(state)], ["v1", [[31, 1]]]);
  assertEquals(load(save(state)), { ok: true, state });
});

Deno.test("generateLevel() gives the size and the exact par asked for", () => {
  for (
    const [width, height, par] of [[2, 2, 1], [2, 9, 12], [8, 3, 2], [
      8,
      8,
      30,
    ]] as const
  ) {
    for (const seed of range(4)) {
      const level = generateLevel(seed, {
        width,
        height,
        par,
        allowedOverPar: 1,
      });
      assertEquals(
        [level.width, level.height, level.par, level.allowedOverPar],
        [width, height, par, 1],
      );
      assertEquals(createLevel(level), level);
      const { sluice, wheel } = level;
      assert(
        Math.abs(sluice.x - wheel.x) + Math.abs(sluice.y - wheel.y) >
          (width + height - 2) / 2,
      );
    }
  }
});

Deno.test("generateLevel() has a default for every option", () => {
  assertEquals(
    generateLevel("fete"),
    generateLevel(" Fete", { width: 6, height: 6, par: 8, allowedOverPar: 12 }),
  );
  assertEquals(
    generateLevel(1, { width: 8 }),
    generateLevel(1, { width: 8, height: 8, par: 11 }),
  );
});

Deno.test("generateLevel() names an option that cannot be met", () => {
  assertFaults((options) => generateLevel(1, options), { width: 2 }, [
    [{ width: 33 }, RangeError, "33 as the width"],
    [{ par: 0 }, RangeError, "0 as the par"],
    [
      { par: 13 },
      RangeError,
      "13 as the par: it must be a whole number from 1 to 12",
    ],
    [{ allowedOverPar: "1" }, TypeError, "allowed over par"],
  ]);
  assertThrows(
    () => generateLevel(1, 3 as never),
    TypeError,
    "3 as the options",
  );
});

Deno.test("create() gives one board at each grade, ever larger and of higher par", () => {
  const states = range(7).map((index) =>
    create({ seed: "fete", grade: index + 1 })
  );
  assertEquals(states.map(({ board }) => board.height), [
    4,
    5,
    6,
    7,
    8,
    10,
    12,
  ]);
  assertEquals(states.map(({ par }) => par), [6, 9, 12, 15, 18, 22, 27]);
});
