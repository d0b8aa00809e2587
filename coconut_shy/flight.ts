// How a ball flies. Engines agree on + - * / and sqrt but not on trigonometry, so
// the elevation is a fixed slope, and the angle is small enough to stand for its tangent.
import { reject } from "../_shared/checks.ts";
import { findFault, throwAt, throwNumber } from "./_throws.ts";
import type { FlightPoint, Landing, ShyMove, ShyState } from "./types.ts";

/** The rise of the ball as it leaves the hand, per unit of distance. */
const SLOPE = 0.25;
/** The drop is this, times the square of distance over speed: 9800 × (1 + SLOPE²) / 2. */
const DROP = 5206.25;
/** Speeds, in millimetres a second. */
const SLOWEST = 10_000;
const SPEED_PER_POWER = 50;
/** The ball travels this far for each unit that the lightest breeze moves it aside. */
const RUN_PER_DRIFT = 150;
const SEGMENTS = 30;

/** Where a throw is when it has gone a distance. */
export function ballAt(
  distance: number,
  breeze: number,
  power: number,
  angle: number,
): Landing {
  const speed = SLOWEST + SPEED_PER_POWER * power;
  const along = distance * (angle * Math.PI / 180 + breeze / RUN_PER_DRIFT);
  const height = SLOPE * distance -
    DROP * distance * distance / (speed * speed);
  // Adding 0 turns -0, which would not survive JSON, into 0.
  return { along: Math.round(along) + 0, height: Math.round(height) + 0 };
}

/** The throw that lands nearest to a point: `ballAt`, solved for power and angle. */
export function aimAt(
  distance: number,
  breeze: number,
  { along, height }: Landing,
): ShyMove {
  const speed = distance * Math.sqrt(DROP / (SLOPE * distance - height));
  const angle = (along / distance - breeze / RUN_PER_DRIFT) * 180 / Math.PI;
  return throwAt(throwNumber((speed - SLOWEST) / SPEED_PER_POWER, angle));
}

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
    reject("state", state, "a state of coconut-shy, or a thrown event");
  }
  const fault = findFault(power, angle);
  if (fault) {
    reject(
      fault.name,
      fault.value,
      fault.wanted,
      typeof fault.value === "number",
    );
  }
  const rounded = throwAt(throwNumber(power, angle));
  return Array.from({ length: SEGMENTS + 1 }, (_, point) => {
    const distance = state.distance * point / SEGMENTS;
    return { distance, ...ballAt(distance, state.breeze, ...rounded) };
  });
}
