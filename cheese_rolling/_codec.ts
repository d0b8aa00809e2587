// A classic puzzle is its seed and its level. An own level is its lanes, trip ticks,
// milliseconds in a tick (0 for none), runner, path and tussocks.
import type { Codec, PuzzleFields } from "../_shared/codes.ts";
import { DIGITS } from "../_shared/log.ts";
import { range } from "../_shared/numbers.ts";
import { indexOf, squareAt } from "./_squares.ts";
import { ID, MOVES } from "./constants.ts";
import { play, restart } from "./play.ts";
import { start } from "./start.ts";
import type { Hill, HillMove, HillState, Square } from "./types.ts";

/** How Cheese Rolling is saved. */
export const CODEC: Codec<HillState, HillMove> = {
  id: ID,
  moves: MOVES,
  puzzleFields,
  start: startStated,
  play,
  restart,
};

/** Tussocks are written as hex digits, with a bit for each square. The first square has the lowest. */
const SQUARES_A_DIGIT = 4;

function puzzleFields(
  { seed, level, hill, firstRunner, tickMs = 0 }: HillState,
): PuzzleFields {
  if (!firstRunner) return { version: 1, fields: [seed, level] };
  const path = hill.path.map((lane) => DIGITS[lane]).join("");
  return {
    version: 2,
    fields: [
      hill.lanes,
      hill.tripTicks,
      tickMs,
      firstRunner.lane,
      firstRunner.row,
      path,
      writeTussocks(hill),
    ],
  };
}

function startStated({ version, fields }: PuzzleFields): HillState {
  if (version === 1) {
    const [seed, level] = fields;
    return start(seed!, level as number);
  }
  const [lanes, tripTicks, tickMs, lane, row] = fields as number[];
  const [pathDigits = "", tussockDigits = ""] = fields.slice(-2).map(String);
  const level = {
    lanes: lanes!,
    rows: pathDigits.length,
    tussocks: readTussocks(lanes!, tussockDigits),
    path: Array.from(pathDigits, (digit) => DIGITS.indexOf(digit)),
    tripTicks: tripTicks!,
    runner: { lane: lane!, row: row! },
  };
  return start(tickMs ? { ...level, tickMs } : level);
}

function writeTussocks(hill: Hill): string {
  const digits = Array<number>(
    Math.ceil(hill.lanes * hill.rows / SQUARES_A_DIGIT),
  ).fill(0);
  for (const tussock of hill.tussocks) {
    const index = indexOf(hill, tussock);
    digits[Math.floor(index / SQUARES_A_DIGIT)]! |= bitFor(index);
  }
  return digits.map((digit) => DIGITS[digit]).join("");
}

function readTussocks(lanes: number, digits: string): Square[] {
  const hasTussock = (index: number): boolean =>
    (DIGITS.indexOf(digits[Math.floor(index / SQUARES_A_DIGIT)]!) &
      bitFor(index)) !== 0;
  return range(digits.length * SQUARES_A_DIGIT).filter(hasTussock).map((
    index,
  ) => squareAt({ lanes }, index));
}

function bitFor(index: number): number {
  return 1 << (index % SQUARES_A_DIGIT);
}
