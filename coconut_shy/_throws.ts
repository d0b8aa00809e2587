// Every distinct throw has a number, from 0, by power and then by angle.
import { ANGLE_RANGE, POWER_RANGE } from "./constants.ts";
import type { ShyMove, ShyRange } from "./types.ts";

/** The tenths of a degree to either side of straight ahead. */
const TENTHS = 120;
const ANGLES = 241;

/** How many distinct throws there are. */
export const THROWS = 24_341;

/** The throw with a number. */
export function throwAt(number: number): ShyMove {
  return [Math.floor(number / ANGLES), (number % ANGLES - TENTHS) / 10];
}

/** The number of the throw that is nearest to a power and an angle. */
export function throwNumber(power: number, angle: number): number {
  return Math.round(power) * ANGLES + Math.round(angle * 10) + TENTHS;
}

/** Says which of a power and an angle cannot be thrown, if either, and what could. */
export function findFault(
  power: unknown,
  angle: unknown,
): { name: "power" | "angle"; value: unknown; wanted: string } | undefined {
  const check = (
    name: "power" | "angle",
    value: unknown,
    { min, max }: ShyRange,
  ) =>
    typeof value === "number" && value >= min && value <= max
      ? undefined
      : { name, value, wanted: `a number from ${min} to ${max}` };
  return check("power", power, POWER_RANGE) ??
    check("angle", angle, ANGLE_RANGE);
}
