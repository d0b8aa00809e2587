// Own levels at the limits of what a code can hold.
import { assert } from "@std/assert";
import {
  cheeseRolling,
  coconutShy,
  type Gate,
  type HillState,
  milkChurns,
  millRace,
  type RaceState,
} from "../../mod.ts";

function winnable<Level>(level: Level | null): Level {
  assert(level, "The level cannot be won");
  return level;
}

export const FIVE_CHURNS = milkChurns.start(winnable(milkChurns.createLevel({
  name: "W".repeat(256),
  capacities: [10_000, 13, 13, 4, 1],
  target: 9,
  shares: 2,
})));

/** A board of tees, which can be joined between any two gates. */
function teesBetween(
  width: number,
  height: number,
  sluice: Gate,
  wheel: Gate,
): RaceState {
  const tiles = Array(width * height).fill({ kind: "tee", rotation: 0 });
  return millRace.start(
    winnable(millRace.createLevel({ width, height, tiles, sluice, wheel })),
  );
}

export const VAST_BOARD = millRace.start(
  millRace.generateLevel("fete", { width: 32 }),
);

export const ONE_EDGE = teesBetween(2, 2, { x: 0, y: 0, side: "west" }, {
  x: 0,
  y: 1,
  side: "west",
});

export const ONE_CORNER = teesBetween(2, 32, { x: 0, y: 31, side: "west" }, {
  x: 0,
  y: 31,
  side: "south",
});

/** The widest and longest hill, with the runner far from the cheese and tussocks on its path. */
export function vastHill(tickMs?: number): HillState {
  const [lanes, rows] = [32, 200];
  const path = Array.from(
    { length: rows },
    (_, row) => Math.min(row, lanes - 1),
  );
  return cheeseRolling.start(winnable(cheeseRolling.createLevel({
    lanes,
    rows,
    path,
    tussocks: path.map((lane, row) => ({ lane, row })).filter(({ row }) =>
      row % 3 === 0
    ),
    tripTicks: 9,
    runner: { lane: 28, row: 40 },
    tickMs,
  })));
}

export const TINY_HILL = cheeseRolling.start(
  winnable(cheeseRolling.createLevel({
    lanes: 2,
    rows: 2,
    path: [0, 1],
    tussocks: [{ lane: 1, row: 1 }],
    tripTicks: 1,
    runner: { lane: 0, row: 1 },
  })),
);

/** Five coconuts at the corners of the longest throw, one above another, and then two at the shortest. */
export const ODD_SHY = coconutShy.start(winnable(coconutShy.createLevel({
  winAt: 3,
  rounds: [{
    distance: 12_000,
    breezes: [0],
    coconuts: [
      { along: -2500, height: -4450 },
      { along: 0, height: -2000 },
      { along: 0, height: -2330 },
      { along: 2500, height: -4450 },
      { along: 2500, height: -340 },
    ],
  }, {
    distance: 3000,
    breezes: [3, -3],
    coconuts: [{ along: -550, height: 600 }, { along: 550, height: 250 }],
  }],
})));
