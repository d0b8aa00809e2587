// That `generateLevel` meets any options in the ranges that the docs say it does.
import { assert, assertEquals, assertThrows } from "@std/assert";
import { range } from "../../_shared/testing/results.ts";
import { cheeseRolling, coconutShy, milkChurns, millRace } from "../../mod.ts";
import { assertWinnable, drawFor } from "./common.ts";

Deno.test("milk-churns: one or two shares, in up to 40 pours of three churns, 12 of four and 8 of five", () => {
  const draw = drawFor(milkChurns.ID);
  for (
    const { churns, mostPours } of [{ churns: 3, mostPours: 40 }, {
      churns: 4,
      mostPours: 12,
    }, { churns: 5, mostPours: 8 }]
  ) {
    for (const seed of range(100)) {
      const options = {
        churns,
        pours: seed < 10 ? mostPours : draw(1, mostPours),
        shares: draw(1, 2),
      };
      const level = milkChurns.generateLevel(seed, options);
      assertEquals(
        assertWinnable(milkChurns, milkChurns.start(level)).pours,
        options.pours,
      );
    }
  }
});

Deno.test("milk-churns: a default that cannot be met gives way to the nearest that can", () => {
  const { generateLevel } = milkChurns;
  for (const seed of range(3)) {
    assertEquals(
      generateLevel(seed, { shares: 3 }),
      generateLevel(seed, { shares: 3, churns: 3, pours: 4 }),
    );
    assertEquals(
      generateLevel(seed, { shares: 3, pours: 6 }),
      generateLevel(seed, { shares: 3, churns: 4, pours: 6 }),
    );
  }
  assertThrows(
    () => generateLevel(1, { shares: 3, churns: 3, pours: 5 }),
    RangeError,
    "no level of 3 churns",
  );
});

Deno.test("milk-churns: any shares, even in the smallest churns, if the pours are left out", () => {
  for (const churns of [3, 4, 5]) {
    for (const shares of range(churns + 1).slice(1)) {
      for (const maxCapacity of [undefined, churns + 1]) {
        const options = { churns, shares, maxCapacity };
        const level = milkChurns.generateLevel("fete", options);
        assertWinnable(milkChurns, milkChurns.start(level));
        assertEquals([level.fill.length, level.shares ?? 1], [churns, shares]);
      }
    }
  }
});

Deno.test("mill-race: any size, with any par up to a quarter of the tiles, or the default", () => {
  const draw = drawFor(millRace.ID);
  for (const seed of range(300)) {
    const size = seed < 10
      ? { width: 32, height: 32 }
      : { width: draw(2, 32), height: draw(2, 32) };
    const most = Math.floor(size.width * size.height / 4);
    for (const par of [undefined, seed < 30 ? most : draw(1, most)]) {
      const level = millRace.generateLevel(seed, { ...size, par });
      assertEquals([level.width, level.height], [size.width, size.height]);
      assertEquals(
        assertWinnable(millRace, millRace.start(level)).totalMoves,
        par ?? level.par,
      );
    }
  }
});

Deno.test("cheese-rolling: any size and head start", () => {
  const draw = drawFor(cheeseRolling.ID);
  for (const seed of range(500)) {
    const rows = draw(4, seed < 60 ? 200 : 30);
    const options = {
      lanes: draw(2, 32),
      rows,
      headStart: draw(1, rows - 3),
      tripTicks: draw(1, 9),
    };
    const { hill } = assertWinnable(
      cheeseRolling,
      cheeseRolling.start(cheeseRolling.generateLevel(seed, options)),
    );
    assertEquals([hill.lanes, hill.rows], [options.lanes, rows]);
  }
});

Deno.test("coconut-shy: any row and breeze, at every ten millimetres of distance", () => {
  for (let distance = 3000; distance <= 12_000; distance += 10) {
    for (const coconuts of [2, 3, 4, 5]) {
      for (const maxBreeze of range(4)) {
        const level = coconutShy.generateLevel(distance, {
          distances: [distance],
          coconuts,
          maxBreeze,
        });
        assert(assertWinnable(coconutShy, coconutShy.start(level)).down >= 6);
      }
    }
  }
});
