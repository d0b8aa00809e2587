// Every distinct throw has a number, from 0, by power and then by angle.
import type { MoveFormat } from "../_shared/log.ts";
import { ANGLE_RANGE, POWER_RANGE } from "./constants.ts";
import type { ShyMove, ShyRange } from "./types.ts";

// Angles are counted in whole tenths, since 0.1 has no exact binary form.
const TENTHS_A_DEGREE = 10;
const TENTHS_TO_EACH_SIDE = ANGLE_RANGE.max * TENTHS_A_DEGREE;
const ANGLES = 2 * TENTHS_TO_EACH_SIDE + 1;
const POWERS = POWER_RANGE.max + 1;

/** How many distinct throws there are. */
export const THROWS: number = POWERS * ANGLES;

const LOG_BASE = 36;
const LOG_DIGITS = 3;

/** A throw is logged as its number. */
export const MOVES: MoveFormat<ShyMove> = {
  width: LOG_DIGITS,
  write: ([power, angle]) =>
    numberOf(power, angle).toString(LOG_BASE).padStart(LOG_DIGITS, "0"),
  read: (digits) => throwAt(parseInt(digits, LOG_BASE)),
};

/** The throw with a number. */
export function throwAt(number: number): ShyMove {
  const tenths = number % ANGLES - TENTHS_TO_EACH_SIDE;
  return [Math.floor(number / ANGLES), tenths / TENTHS_A_DEGREE];
}

/** Rounds a power and an angle that are in range to the nearest throw. */
export function nearestThrow(power: number, angle: number): ShyMove {
  return throwAt(numberOf(power, angle));
}

/** Whether a value is a number in a range. */
export function isIn({ min, max }: ShyRange, value: unknown): boolean {
  return typeof value === "number" && value >= min && value <= max;
}

function numberOf(power: number, angle: number): number {
  return Math.round(power) * ANGLES + Math.round(angle * TENTHS_A_DEGREE) +
    TENTHS_TO_EACH_SIDE;
}
