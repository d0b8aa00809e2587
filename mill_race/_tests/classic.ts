import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { accepted, range } from "../../_shared/testing/results.ts";
import { drawClassicBoard } from "../_classic.ts";
import { drivesWheel } from "../_water.ts";
import { createLevel, flow, LEVELS, start, turn } from "../mod.ts";

const SAMPLES = LEVELS.map((shape, index) => ({
  ...shape,
  level: index + 1,
  layouts: range(30).map((seed) => drawClassicBoard(`${seed}`, index + 1)),
}));

Deno.test("start() gives the same grid for the same seed, and another for another", () => {
  assertEquals(start("fete", 3).board, start("fete", 3).board);
  assertNotEquals(start("fete", 3).board, start("fair", 3).board);
});

Deno.test("drawClassicBoard() gives grids of the stated size that need exactly par turns", () => {
  for (const { width, height, par, layouts } of SAMPLES) {
    for (const { board } of layouts) {
      assertEquals([board.width, board.height, board.tiles.length], [
        width,
        height,
        width * height,
      ]);
      assertEquals(createLevel(board)?.par, par);
    }
  }
});

Deno.test("drawClassicBoard() puts the sluice and the wheel on two different edges, of all four", () => {
  for (const { width, height, layouts } of SAMPLES) {
    for (const { board: { sluice, wheel } } of layouts) {
      assertNotEquals(sluice.side, wheel.side);
      for (const { x, y, side } of [sluice, wheel]) {
        assert(x >= 0 && x < width && y >= 0 && y < height);
        assert(
          {
            north: y === 0,
            east: x === width - 1,
            south: y === height - 1,
            west: x === 0,
          }[side],
        );
      }
    }
    assertEquals(
      new Set(layouts.map(({ board }) => board.sluice.side)).size,
      4,
    );
  }
});

Deno.test("drawClassicBoard() uses all four kinds of tile, with more tees and fewer blanks as levels rise", () => {
  const share = (level: number, kind: string) => {
    const tiles = SAMPLES[level - 1]!.layouts.flatMap(({ board }) =>
      board.tiles
    );
    return tiles.filter((tile) => tile.kind === kind).length / tiles.length;
  };
  for (const { level } of SAMPLES) {
    assert(share(level, "straight") > 0.25 && share(level, "bend") > 0.4);
    assert(share(level, "tee") > 0 && share(level, "blank") > 0);
  }
  assert(
    share(5, "tee") > share(1, "tee") && share(5, "blank") < share(1, "blank"),
  );
});

Deno.test("every level is solved by undoing its turns", () => {
  for (const { level, layouts } of SAMPLES) {
    layouts.slice(0, 10).forEach(({ laid }, seed) => {
      assert(drivesWheel(laid, flow({ board: laid })));
      let state = start(seed, level);
      for (const { x, y } of flow({ board: laid })) {
        const cell = y * laid.width + x;
        // The water often arrives before every turn is undone.
        while (
          !state.levelsCleared &&
          state.board.tiles[cell]!.rotation !== laid.tiles[cell]!.rotation
        ) {
          state = accepted(turn(state, x, y)).state;
        }
      }
      assertEquals(state.levelsCleared, 1);
    });
  }
});

Deno.test("drawClassicBoard() falls back to one board at par when its attempts run out", () => {
  for (const { level, par } of SAMPLES) {
    const { board } = drawClassicBoard("fete", level, 0);
    assertEquals(createLevel(board)?.par, par);
    assertEquals(drawClassicBoard("fair", level, 0).board, board);
  }
});
