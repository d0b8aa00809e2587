import { badNumberError, wrongTypeError } from "../_shared/errors.ts";
import { range } from "../_shared/numbers.ts";
import { landingOf } from "./_ball.ts";
import { isIn, nearestThrow } from "./_throws.ts";
import { ANGLE_RANGE, POWER_RANGE } from "./constants.ts";
import type { FlightPoint, ShyRange, ShyState } from "./types.ts";

const SEGMENTS = 30;

/**
 * Plots the flight that a throw would take, to draw it.
 *
 * @example It ends where the ball lands
 * ```ts
 * import { start, throwBall, trajectory } from "@village-fete/games/coconut-shy";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const result = throwBall(state, 25, 3);
 * assert(result.ok);
 * assertEquals(trajectory(state, 25, 3).at(-1), { distance: 6000, ...result.landing });
 * ```
 *
 * @param state The position before the throw, or the throw's `thrown` event.
 * @param power From 0 to 100, rounded as `throwBall` rounds it.
 * @param angle From -12 to 12 degrees, rounded likewise.
 * @returns Points at even distances, and so at even times, from the hand to the posts.
 * @throws {TypeError | RangeError} If the power or the angle cannot be thrown.
 */
export function trajectory(
  state: Pick<ShyState, "distance" | "breeze">,
  power: number,
  angle: number,
): FlightPoint[] {
  if (!Number.isFinite(state?.distance) || !Number.isFinite(state.breeze)) {
    throw wrongTypeError(
      "state",
      state,
      "a state of coconut-shy, or a thrown event",
    );
  }
  checkIn("power", power, POWER_RANGE);
  checkIn("angle", angle, ANGLE_RANGE);
  const rounded = nearestThrow(power, angle);
  return range(SEGMENTS + 1).map((point) => {
    const distance = state.distance * point / SEGMENTS;
    return {
      distance,
      ...landingOf({ distance, breeze: state.breeze }, ...rounded),
    };
  });
}

function checkIn(name: string, value: unknown, allowed: ShyRange): void {
  if (isIn(allowed, value)) return;
  throw badNumberError(
    name,
    value,
    `a number from ${allowed.min} to ${allowed.max}`,
  );
}
