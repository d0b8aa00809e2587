// Checks what an own level states, and copies it so that later changes cannot reach a state.
import { checkList, checkObject, checkWhole } from "../_shared/checks.ts";
import { outOfRangeError } from "../_shared/errors.ts";
import { indexOf, squareAt } from "./_squares.ts";
import type { Hill, HillLevelOptions, OwnHillLevel, Square } from "./types.ts";

const MAX_LANES = 32;
const MAX_TRIP_TICKS = 9;
const MAX_TICK_MS = 60_000;

/** The most rows in a hill. */
export const MAX_ROWS = 200;

type Size = Pick<Hill, "lanes" | "rows">;

/** Checks the number of lanes. */
export function checkLanes(lanes: number): number {
  return checkWhole("number of lanes", lanes, 2, MAX_LANES);
}

/** Checks the ticks that a trip costs. */
export function checkTripTicks(tripTicks: number): number {
  return checkWhole("number of trip ticks", tripTicks, 1, MAX_TRIP_TICKS);
}

/** Checks the suggested length of a tick. */
export function checkTickMs(tickMs: number): number {
  return checkWhole("milliseconds in a tick", tickMs, 1, MAX_TICK_MS);
}

/** Checks every part of a level, but not whether it can be won. */
export function checkLevel(options: HillLevelOptions): OwnHillLevel {
  const size = {
    lanes: checkLanes(options.lanes),
    rows: checkWhole("number of rows", options.rows, 2, MAX_ROWS),
  };
  const level = {
    ...size,
    tussocks: checkTussocks(size, options.tussocks),
    path: checkPath(size, options.path),
    tripTicks: checkTripTicks(options.tripTicks),
    runner: checkSquare("runner", size, options.runner, 1),
  };
  return options.tickMs === undefined
    ? level
    : { ...level, tickMs: checkTickMs(options.tickMs) };
}

/** Gives each tussock once, row by row, so that a hill has one spelling. */
function checkTussocks(size: Size, tussocks: readonly Square[]): Square[] {
  const indices = checkList("tussocks", tussocks, 0, MAX_LANES * MAX_ROWS)
    .map((square, order) =>
      indexOf(size, checkSquare(`tussock at index ${order}`, size, square, 0))
    );
  return [...new Set(indices)].sort((a, b) => a - b).map((index) =>
    squareAt(size, index)
  );
}

function checkPath({ lanes, rows }: Size, given: readonly number[]): number[] {
  const path = checkList(
    "cheese's path, a lane for each row",
    given,
    rows,
    rows,
  )
    .map((lane, row) =>
      checkWhole(`cheese's lane on row ${row}`, lane, 0, lanes - 1)
    );
  for (let row = 1; row < rows; row++) {
    const above = path[row - 1]!;
    if (Math.abs(path[row]! - above) > 1) {
      throw outOfRangeError(
        `cheese's lane on row ${row}`,
        path[row],
        `within one lane of ${above}, its lane on the row above`,
      );
    }
  }
  return path;
}

function checkSquare(
  name: string,
  { lanes, rows }: Size,
  square: Square,
  topRow: number,
): Square {
  const { lane, row } = checkObject(name, square);
  return {
    lane: checkWhole(`lane of the ${name}`, lane, 0, lanes - 1),
    row: checkWhole(`row of the ${name}`, row, topRow, rows - 1),
  };
}
