// The costliest levels known: those that `climb.ts` found, and some built to hurt.
import { range } from "../../_shared/numbers.ts";
import { cornerToCorner } from "../../mill_race/_tests/boards.ts";
import type {
  ChurnsLevelOptions,
  HillLevelOptions,
  RaceLevelOptions,
} from "../../mod.ts";
import climbed from "./climbed.json" with { type: "json" };

const SIDE = 32;

/** Rows of a joined channel that winds down from the top left, and leaves by the bottom left. */
function winding(rows: number): string[] {
  return range(rows).map((row) => {
    const [west, east] = row % 2 === 0
      ? [row === 0 ? "─" : "└", "┐"]
      : ["┌", "┘"];
    return west + "─".repeat(SIDE - 2) + east;
  });
}

/** Puts a tangled board at the bottom right, behind a winding channel that leads to its sluice. */
function behindWinding(tangle: string[]): string[] {
  const gap = SIDE - tangle.length;
  return [
    ...winding(gap),
    ...tangle.map((row, y) =>
      (y === 0 ? "└".padEnd(gap, "─") : "·".repeat(gap)) + row
    ),
  ];
}

function tees(rows: number): string[] {
  return range(rows).map((row) =>
    (row % 2 === 0 ? "┬┴" : "┴┬").repeat(SIDE / 2)
  );
}

/** A spare tile that can be turned for ever, and the wheel's tile, which is open. */
const BOTTOM_ROW = "│".padEnd(SIDE - 1, "·") + "└";

/** Boards within the bound on search steps. Since it may only rise, they are accepted for good. */
export const BOARDS_WITHIN: Record<string, RaceLevelOptions> = {
  ...Object.fromEntries(
    climbed.boards.map((
      rows,
    ) => [`climbed, ${rows.length}×${rows.length}`, cornerToCorner(rows)]),
  ),
  "a flooded winding channel": cornerToCorner([
    ...winding(SIDE - 2),
    "└".padEnd(SIDE - 2, "─") + "│┐",
    BOTTOM_ROW,
  ]),
  "a flooded net of tees": cornerToCorner([
    ...tees(SIDE - 2),
    "─".padStart(SIDE, "·"),
    BOTTOM_ROW,
  ]),
};

/** Boards past the bound. */
export const BOARDS_PAST: Record<string, RaceLevelOptions> = {
  "a tangle behind a winding channel": cornerToCorner(
    behindWinding(climbed.boards[0]!),
  ),
};

function halfFull(
  capacities: number[],
  target: number,
  shares: number,
): ChurnsLevelOptions {
  return {
    capacities,
    fill: capacities.map((capacity) => Math.ceil(capacity / 2)),
    target,
    shares,
  };
}

/** Dairies within the bound on positions. Those that cannot be won are searched to the end twice. */
export const CHURNS_WITHIN: Record<string, ChurnsLevelOptions> = {
  "three of the largest": { capacities: [10_000, 5001, 4999], target: 5000 },
  ...Object.fromEntries(climbed.capacities.flatMap((capacities) => [
    [
      `climbed, ${capacities.length} churns`,
      halfFull(capacities, 1, capacities.length - 2),
    ],
    [
      `climbed, ${capacities.length} churns, unwinnable`,
      halfFull(capacities, 10_000, 1),
    ],
  ])),
};

/** Dairies past the bound. The second is won in one pour. */
export const CHURNS_PAST: Record<string, ChurnsLevelOptions> = {
  "five of the largest": halfFull([10_000, 9973, 9967, 9949, 9941], 1, 1),
  "four, won at once": { capacities: [10_000, 6101, 4703, 2903], target: 6101 },
};

/** The largest hill, with a long lead and bands of tussocks that leave many runs worth keeping. */
export const LARGEST_HILL: HillLevelOptions = {
  lanes: 32,
  rows: 200,
  tripTicks: 1,
  path: range(200).map((row) => Math.min(31, 199 - row)),
  runner: { lane: 0, row: 100 },
  tussocks: range(200).flatMap((row) =>
    range(32).map((lane) => ({ lane, row })).filter(({ lane }) =>
      row % 2 === 1 && lane !== (row % 4 === 1 ? 0 : 2)
    )
  ),
};
