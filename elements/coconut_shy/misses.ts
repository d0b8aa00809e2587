// How a ball missed, and which throw would go to a coconut or a place.
import * as rules from "@village-fete/games/coconut-shy";
import type {
  FlightPoint,
  Landing,
  ShyEvent,
  ShyMove,
  ShyRange,
  ShyState,
} from "@village-fete/games/coconut-shy";
import type { ShyMissFacts } from "../_shared/words/game_types.ts";
import { aboveGround } from "./ball.ts";
import type { Camera, Projection } from "./camera.ts";
import { type Pitch, pitchOf } from "./pitch.ts";

type Thrown = Extract<ShyEvent, { type: "thrown" }>;
export type Throw = Pick<Thrown, "distance" | "breeze" | "power" | "angle">;

const REACH = rules.WINDOW / 2;

/** Which ways a ball was off the nearest standing coconut. */
export function missOf(thrown: Thrown, before: ShyState): ShyMissFacts {
  const index = aimedAt(before, thrown.landing);
  const target = before.coconuts[index]!;
  const isShort = endOf(pitchOf(before), thrown).distance < thrown.distance;
  const high = thrown.landing.height - target.height;
  const wide = thrown.landing.along - target.along;
  return {
    number: index + 1,
    height: isShort ? "short" : wayOff(high, "low", "high"),
    side: wayOff(wide, "left", "right"),
  };
}

function wayOff<Way extends string>(
  by: number,
  under: Way,
  over: Way,
): Way | null {
  if (Math.abs(by) <= REACH) return null;
  return by < 0 ? under : over;
}

/** Where a ball reached the posts, or the grass if it fell short. */
export function endOf(pitch: Pitch, thrown: Throw): FlightPoint {
  const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
  return aboveGround(pitch, flight).at(-1)!;
}

/** The throw nearest to a miss that hits the coconut it was aimed at. */
export function nearestHit(before: ShyState, missed: ShyMove): ShyMove {
  const landingOf = (...move: ShyMove): Landing =>
    rules.trajectory(before, ...move).at(-1)!;
  const target = before.coconuts[aimedAt(before, landingOf(...missed))]!;
  // The height depends only on the power, so the power is corrected first and then the angle.
  const power = nearestThat(
    rules.POWER_RANGE,
    missed[0],
    (power) => Math.abs(landingOf(power, 0).height - target.height) <= REACH,
  );
  const angle = nearestThat(
    rules.ANGLE_RANGE,
    missed[1],
    (angle) => Math.abs(landingOf(power, angle).along - target.along) <= REACH,
  );
  return [power, angle];
}

/** The throw that still air would carry to a point of the picture, or the nearest to it. */
export function throwTowards(
  camera: Camera,
  { x, y }: { x: number; y: number },
): ShyMove {
  const stillAir = { distance: camera.pitch.distance, breeze: 0 };
  const seenAt = (...move: ShyMove): Projection =>
    camera.project(rules.trajectory(stillAir, ...move).at(-1)!);
  return [
    leastThat(rules.POWER_RANGE, (power) => seenAt(power, 0).y <= y),
    leastThat(rules.ANGLE_RANGE, (angle) => seenAt(0, angle).x >= x),
  ];
}

/** The index of the standing coconut that is nearest to where a ball landed. */
export function aimedAt({ coconuts }: ShyState, landing: Landing): number {
  const gaps = coconuts.map(({ along, height, status }) =>
    status === "down"
      ? Infinity
      : Math.hypot(landing.along - along, landing.height - height)
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** Finds the value nearest to `start` that hits. There always is one, since the rules ensure that every coconut can be hit. */
function nearestThat(
  range: ShyRange,
  start: number,
  isHit: (value: number) => boolean,
): number {
  return valuesIn(range)
    .sort((one, other) => Math.abs(one - start) - Math.abs(other - start))
    .find(isHit)!;
}

function leastThat(
  range: ShyRange,
  isEnough: (value: number) => boolean,
): number {
  return valuesIn(range).find(isEnough) ?? range.max;
}

function valuesIn({ min, max, step }: ShyRange): number[] {
  return Array.from(
    { length: Math.round((max - min) / step) + 1 },
    (_, steps) => Number((min + steps * step).toFixed(1)),
  );
}
