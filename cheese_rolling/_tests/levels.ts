import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertFaults,
  range,
} from "../../_shared/testing/results.ts";
import { findCatches } from "../_catches.ts";
import { fewestDashes } from "../_dashes.ts";
import { ownPuzzle } from "../_puzzle.ts";
import {
  create,
  createLevel,
  generateLevel,
  load,
  playAll,
  restart,
  save,
  solve,
  start,
  step,
} from "../mod.ts";
import { levelOf } from "./hills.ts";

const LEVEL = levelOf(["^.o", "..o", "R^o", ".o."]);

Deno.test("createLevel() gives each tussock once, row by row, and keeps tickMs only if given", () => {
  const tussocks = [...LEVEL.tussocks, ...LEVEL.tussocks].reverse();
  assertEquals(createLevel({ ...LEVEL, tussocks, tickMs: undefined }), LEVEL);
  assertEquals(createLevel({ ...LEVEL, tickMs: 250 }), {
    ...LEVEL,
    tickMs: 250,
  });
});

Deno.test("createLevel() takes a classic hill, and gives null for one that cannot be won", () => {
  const { hill, runner } = start("fete");
  assertEquals(createLevel({ ...hill, runner }), { ...hill, runner });
  assertEquals(createLevel({ ...hill, runner: { ...runner, row: 1 } }), null);
});

Deno.test("createLevel() names what is wrong with a hill", () => {
  assertFaults(createLevel, LEVEL, [
    [
      { lanes: 33 },
      RangeError,
      "33 as the number of lanes: it must be a whole number from 2 to 32",
    ],
    [
      { rows: 201 },
      RangeError,
      "201 as the number of rows: it must be a whole number from 2 to 200",
    ],
    [
      { tripTicks: 10 },
      RangeError,
      "10 as the number of trip ticks: it must be a whole number from 1 to 9",
    ],
    [{ tickMs: 0 }, RangeError, "0 as the milliseconds in a tick"],
    [{ tussocks: undefined }, TypeError, "undefined as the tussocks"],
    [
      { tussocks: [{ lane: 3, row: 0 }] },
      RangeError,
      "3 as the lane of the tussock at index 0",
    ],
    [
      { path: [2, 2, 2] },
      RangeError,
      "a list of 3 as the cheese's path, a lane for each row: it must be a list of 4",
    ],
    [
      { path: [2, 2, 3, 2] },
      RangeError,
      "3 as the cheese's lane on row 2: it must be a whole number from 0 to 2",
    ],
    [
      { path: [2, 2, 2, 0] },
      RangeError,
      "0 as the cheese's lane on row 3: it must be within one lane of 2",
    ],
    [{ runner: [0, 2] }, TypeError, "as the runner"],
    [
      { runner: { lane: 0, row: 0 } },
      RangeError,
      "0 as the row of the runner: it must be a whole number from 1 to 3",
    ],
  ]);
  assertThrows(() => createLevel(7 as never), TypeError, "7 as the options");
});

Deno.test("start() gives an own level no seed and level 1, and checks it again", () => {
  const { seed, level, firstRunner, runner, lead, ...rest } = start(LEVEL);
  assertEquals([seed, level, firstRunner, runner, lead], [
    "",
    1,
    LEVEL.runner,
    LEVEL.runner,
    2,
  ]);
  assert(!("tickMs" in rest));
  assertThrows(
    () => start(levelOf(["..o", "R.o"])),
    RangeError,
    "this hill: the runner cannot catch the cheese",
  );
});

Deno.test("restart() and a code keep the hill, the runner's start and tickMs", () => {
  for (const level of [LEVEL, { ...LEVEL, tickMs: 250 }]) {
    const { state } = step(start(level), "down");
    assertEquals(restart(state).state, start(level));
    assertEquals(load(save(state)), { ok: true, state });
  }
});

Deno.test("generateLevel() gives a hill of the size asked for, which is won without a trip", () => {
  for (
    const [lanes, rows, headStart] of [[2, 4, 1], [3, 12, 9], [32, 8, 2], [
      14,
      60,
      9,
    ]] as const
  ) {
    const level = generateLevel("fete", {
      lanes,
      rows,
      headStart,
      tripTicks: 9,
      tickMs: 100,
    });
    assertEquals([
      level.lanes,
      level.rows,
      level.runner.row,
      level.tripTicks,
      level.tickMs,
    ], [lanes, rows, headStart, 9, 100]);
    assertEquals(createLevel(level), level);
    assertEquals(
      accepted(playAll(start(level), solve(start(level))!)).state.phase,
      "won",
    );
    assert(
      findCatches(start(level)).some(({ cleanest }) => cleanest.trips === 0),
    );
  }
});

Deno.test("generateLevel() has a default for every option", () => {
  assertEquals(
    generateLevel("fete"),
    generateLevel(" Fete", {
      lanes: 10,
      rows: 30,
      headStart: 5,
      tripTicks: 2,
      tickMs: 500,
    }),
  );
  assertEquals([4, 16].map((rows) => generateLevel(1, { rows }).runner.row), [
    1,
    3,
  ]);
});

Deno.test("generateLevel() names an option that cannot be met", () => {
  assertFaults((options) => generateLevel(1, options), { rows: 10 }, [
    [{ lanes: 1 }, RangeError, "1 as the number of lanes"],
    [
      { rows: 3 },
      RangeError,
      "3 as the number of rows: it must be a whole number from 4 to 200",
    ],
    [
      { headStart: 8 },
      RangeError,
      "8 as the head start: it must be a whole number from 1 to 7",
    ],
    [{ tripTicks: 0 }, RangeError, "trip ticks"],
    [{ tickMs: "fast" }, TypeError, "milliseconds"],
  ]);
  assertThrows(
    () => generateLevel(1, 3 as never),
    TypeError,
    "3 as the options",
  );
});

Deno.test("create() gives each grade two chances, a tighter one first, and a quicker pace than the last", () => {
  const states = range(7).map((index) =>
    create({ seed: "fete", grade: index + 1 })
  );
  assertEquals(states.map(({ tickMs }) => tickMs), [
    700,
    620,
    550,
    490,
    440,
    390,
    340,
  ]);
  for (const catches of states.map(findCatches)) {
    const late = catches.findIndex(({ row }, order) =>
      row > catches[0]!.row + order + 2
    );
    const spare = (some: typeof catches) =>
      Math.max(...some.map((one) => one.spare));
    assert(catches.length >= 5 && late > 0);
    assert(spare(catches.slice(0, late)) < spare(catches.slice(late)));
  }
});

Deno.test("fewestDashes() counts the separate dashes sideways that a square takes", () => {
  const dashesOn = (picture: string[]) => {
    const level = levelOf(picture);
    return fewestDashes(ownPuzzle(level), { lane: level.path[3]!, row: 3 });
  };
  assertEquals(dashesOn(["...o", "R.^o", "...o", "...o"]), 1);
  assertEquals(dashesOn(["...o", "R.^o", "^..o", "...o"]), 2);
  assertEquals(dashesOn(["o...", "o^.R", "*..^", "o.^."]), 3);
  assertEquals(dashesOn(["...o", "R^.o", "^..o", "...o"]), Infinity);
});
