// How a ball missed, and the least that would have made it a hit.
import * as rules from "@village-fete/games/coconut-shy";
import type {
  FlightPoint,
  Landing,
  ShyEvent,
  ShyMove,
  ShyRange,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { aboveGround } from "./ball.ts";
import { type Pitch, pitchOf } from "./pitch.ts";

export type Thrown = Extract<ShyEvent, { type: "thrown" }>;

/** Which ways a ball was off the nearest standing coconut. */
export interface Miss {
  readonly index: number;
  readonly ways: ("short" | "low" | "high" | "left" | "right")[];
}

const REACH = rules.WINDOW / 2;

export function missOf(thrown: Thrown, before: ShyState): Miss {
  const { along, height } = thrown.landing;
  const index = aimedAt(before, thrown.landing);
  const target = before.coconuts[index]!;
  const ways: Miss["ways"] = [];
  if (endOf(pitchOf(before), thrown).distance < thrown.distance) {
    ways.push("short");
  } else if (height < target.height - REACH) ways.push("low");
  else if (height > target.height + REACH) ways.push("high");
  if (along < target.along - REACH) ways.push("left");
  else if (along > target.along + REACH) ways.push("right");
  return { index, ways };
}

/** Where a ball reached the posts, or the grass if it fell short. */
export function endOf(pitch: Pitch, thrown: Thrown): FlightPoint {
  const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
  return aboveGround(pitch, flight).at(-1)!;
}

/** The throw nearest to a miss that hits the coconut it was aimed at. */
export function nearestHit(before: ShyState, missed: ShyMove): ShyMove {
  const landingOf = (...move: ShyMove): Landing =>
    rules.trajectory(before, ...move).at(-1)!;
  const target = before.coconuts[aimedAt(before, landingOf(...missed))]!;
  // Power sets the height alone, so each can be put right by itself.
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

/** The index of the standing coconut that is nearest to where a ball landed. */
export function aimedAt({ coconuts }: ShyState, landing: Landing): number {
  const gaps = coconuts.map(({ along, height, status }) =>
    status === "down"
      ? Infinity
      : Math.hypot(landing.along - along, landing.height - height)
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** The rules see to it that every coconut can be hit, so there is always one. */
function nearestThat(
  { min, max, step }: ShyRange,
  start: number,
  isHit: (value: number) => boolean,
): number {
  const values = Array.from(
    { length: Math.round((max - min) / step) + 1 },
    (_, steps) => Number((min + steps * step).toFixed(1)),
  );
  return values
    .sort((one, other) => Math.abs(one - start) - Math.abs(other - start))
    .find(isHit)!;
}
