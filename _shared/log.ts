// A state's moves are one string, with a fixed number of characters for each.
// Engines append to a string in constant time, where a copied array would make a
// long game quadratic and a linked list would overflow `structuredClone`.
import type { Status } from "./types.ts";

/** A state with its log. */
export interface Logged extends Status {
  readonly log: string;
}

/** How a game's moves are written in its log, which may hold only `a-z` and `0-9`. */
export interface MoveFormat<Move> {
  /** The characters in each move. */
  readonly width: number;
  /** Writes a move that the rules have accepted. */
  write(move: Move): string;
  /** Reads one move. Nonsense must give a move that the rules refuse. */
  read(text: string): Move;
}

/** The digits of base 36. */
export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** A pair of numbers from 0 to 35, written as a digit each. */
export const DIGIT_PAIRS: MoveFormat<readonly [number, number]> = {
  width: 2,
  write: (pair) => DIGITS[pair[0]]! + DIGITS[pair[1]]!,
  read: (text) => [DIGITS.indexOf(text[0]!), DIGITS.indexOf(text[1]!)],
};

/** The number of moves in a log. */
export function countMoves<Move>(
  format: MoveFormat<Move>,
  log: string,
): number {
  return log.length / format.width;
}

/** One move of a log, counted from 0. */
export function moveAt<Move>(
  format: MoveFormat<Move>,
  log: string,
  index: number,
): Move {
  const start = index * format.width;
  return format.read(log.slice(start, start + format.width));
}

/** Lists the moves in a log. */
export function readLog<Move>(format: MoveFormat<Move>, log: string): Move[] {
  return Array.from(
    { length: countMoves(format, log) },
    (_, index) => moveAt(format, log, index),
  );
}
