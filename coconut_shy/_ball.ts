// How a ball flies. Engines agree on + - * / and sqrt but not on trigonometry, so
// the elevation is a fixed slope, and the angle is small enough to stand for its tangent.
import { clamp, withoutMinusZero } from "../_shared/numbers.ts";
import { nearestThrow } from "./_throws.ts";
import { ANGLE_RANGE, POWER_RANGE, WINDOW } from "./constants.ts";
import type { Landing, ShyMove, ShyState } from "./types.ts";

/** What a throw meets: how far it has to go, and the breeze. */
export type Conditions = Pick<ShyState, "distance" | "breeze">;

/** In millimetres a second, each second. */
const GRAVITY = 9800;

/** The rise of the ball as it leaves the hand, for each unit of distance. */
const SLOPE = 0.25;

/** The ball drops by this, times the square of distance over speed. */
const DROP = GRAVITY * (1 + SLOPE * SLOPE) / 2;

/** In millimetres a second. */
const SLOWEST = 10_000;
const SPEED_PER_POWER = 50;

/** The ball travels this far for each unit that the lightest breeze moves it aside. */
const RUN_PER_DRIFT = 150;

/** Where a throw lands. */
export function landingOf(
  { distance, breeze }: Conditions,
  power: number,
  angle: number,
): Landing {
  const speed = SLOWEST + SPEED_PER_POWER * power;
  const along = distance * (angle * Math.PI / 180 + breeze / RUN_PER_DRIFT);
  const height = SLOPE * distance -
    DROP * distance * distance / (speed * speed);
  return {
    along: withoutMinusZero(Math.round(along)),
    height: withoutMinusZero(Math.round(height)),
  };
}

/**
 * The legal throw that lands nearest to a point: `landingOf`, solved for power and
 * angle. A step of either moves the ball by under half a window, so if any throw
 * lands in the window about that point, this one does.
 */
export function aimAt(
  { distance, breeze }: Conditions,
  { along, height }: Landing,
): ShyMove {
  const drop = SLOPE * distance - height;
  const speed = drop > 0 ? distance * Math.sqrt(DROP / drop) : Infinity;
  const power = (speed - SLOWEST) / SPEED_PER_POWER;
  const angle = (along / distance - breeze / RUN_PER_DRIFT) * 180 / Math.PI;
  return nearestThrow(
    clamp(power, POWER_RANGE.min, POWER_RANGE.max),
    clamp(angle, ANGLE_RANGE.min, ANGLE_RANGE.max),
  );
}

/** The corners of the area in which a ball can land. */
export function reachOf(
  conditions: Conditions,
): { lowLeft: Landing; highRight: Landing } {
  return {
    lowLeft: landingOf(conditions, POWER_RANGE.min, ANGLE_RANGE.min),
    highRight: landingOf(conditions, POWER_RANGE.max, ANGLE_RANGE.max),
  };
}

/** Whether a ball is in the square window about a coconut's centre. */
export function isInWindow(centre: Landing, ball: Landing): boolean {
  return Math.abs(ball.along - centre.along) <= WINDOW / 2 &&
    Math.abs(ball.height - centre.height) <= WINDOW / 2;
}

/** The square of the distance between two points. */
export function gapSquared(a: Landing, b: Landing): number {
  const wide = a.along - b.along;
  const high = a.height - b.height;
  return wide * wide + high * high;
}
