// Where balls went, in crosses and in words, to correct the next throw by.
import type {
  Coconut,
  FlightPoint,
  ShyEvent,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { find, sprite } from "../shell/dom.ts";
import { clamp } from "../shell/motion.ts";
import { aboveGround } from "./ball.ts";
import type { Camera } from "./camera.ts";
import { type Pitch, pitchOf } from "./pitch.ts";
import { rules } from "./rules.ts";

export type Thrown = Extract<ShyEvent, { type: "thrown" }>;

/** How far inside the picture the cross of a very wide or high ball is kept. */
const INSET = 20;

const green = find("#green", SVGSVGElement);
const marks = find("#marks", SVGGElement);

/** Puts a cross where a ball reached the posts, or the grass if it fell short. */
export function mark(camera: Camera, thrown: Thrown): void {
  const { x, y } = camera.project(endOf(camera.pitch, thrown));
  const { width } = green.viewBox.baseVal;
  marks.append(
    sprite("chalk-cross", clamp(x, INSET, width - INSET), Math.max(y, INSET)),
  );
}

export function clearMarks(): void {
  marks.replaceChildren();
}

/** Marks every throw of the round that a game has reached. */
export function markRound(camera: Camera, state: ShyState): void {
  const start = rules.restart(state).state;
  const replay = rules.playAll(start, rules.history(state));
  clearMarks();
  for (const event of replay.ok ? replay.events : []) {
    if (event.type === "thrown") mark(camera, event);
    else if (event.type === "round-started") clearMarks();
  }
}

/** Which way a ball was off the nearest standing coconut: "high and to the left". */
export function wayOff(thrown: Thrown, coconuts: readonly Coconut[]): string {
  const { along, height } = thrown.landing;
  const gapTo = (coconut: Coconut): number =>
    Math.hypot(along - coconut.along, height - coconut.height);
  const nearest = coconuts.filter(({ status }) => status !== "down")
    .reduce((one, other) => gapTo(other) < gapTo(one) ? other : one);

  const reach = rules.WINDOW / 2;
  const ways: string[] = [];
  const pitch = pitchOf({ distance: thrown.distance, coconuts });
  if (endOf(pitch, thrown).distance < thrown.distance) ways.push("short");
  else if (height < nearest.height - reach) ways.push("low");
  else if (height > nearest.height + reach) ways.push("high");
  if (along < nearest.along - reach) ways.push("to the left");
  else if (along > nearest.along + reach) ways.push("to the right");
  return ways.join(" and ");
}

function endOf(pitch: Pitch, thrown: Thrown): FlightPoint {
  const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
  return aboveGround(pitch, flight).at(-1)!;
}
