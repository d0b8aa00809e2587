// The ball: in the hand, in the air and after it lands.
import type { FlightPoint } from "@village-fete/games/coconut-shy";
import { find, set, svg } from "../shell/dom.ts";
import { hop, mix, type Motion } from "../shell/motion.ts";
import type { Camera } from "./camera.ts";
import type { Pitch } from "./pitch.ts";

const RADIUS = 40;
const MM_PER_MS = 9;

const ball = find("#ball", SVGUseElement);
const shadow = find("#ball-shadow", SVGEllipseElement);
const guide = find("#guide", SVGGElement);

/** Dots the first `share` of a flight, from 0 to 1. It ends in an arrow, since the ball flies on. */
export function drawGuide(
  camera: Camera,
  flight: readonly FlightPoint[],
  share: number,
): void {
  const shown = aboveGround(camera.pitch, flight).slice(
    0,
    Math.round(flight.length * share),
  );
  const points = shown.map((point) => camera.project(point)).map(({ x, y }) =>
    `${x},${y}`
  ).join(" ");
  guide.replaceChildren(
    svg("polyline", { class: "edge", points }),
    svg("polyline", { points, "marker-end": "url(#onward-arrow)" }),
  );
}

/** Puts a ball in the hand, or takes it away. */
export function readyBall(camera: Camera, ready: boolean): void {
  place(camera, { distance: 0, along: 0, height: 0 });
  set(ball, { opacity: Number(ready) });
  set(shadow, { opacity: 0 });
  set(guide, { opacity: Number(ready) });
}

/** Flies the ball until it reaches the posts or the grass, and gives where that was. */
export async function fly(
  camera: Camera,
  flight: readonly FlightPoint[],
  motion: Motion,
): Promise<FlightPoint> {
  const points = aboveGround(camera.pitch, flight);
  const end = points.at(-1)!;
  set(guide, { opacity: 0 });
  set(shadow, { opacity: 1 });
  await motion.tween(end.distance / MM_PER_MS, (progress) => {
    const position = progress * (points.length - 1);
    const from = points[Math.floor(position)]!;
    const to = points[Math.ceil(position)]!;
    place(camera, {
      distance: mix(from.distance, to.distance, position % 1),
      along: mix(from.along, to.along, position % 1),
      height: mix(from.height, to.height, position % 1),
    });
  });
  return end;
}

/** Lets the spent ball fall to the grass. */
export function drop(
  camera: Camera,
  from: FlightPoint,
  motion: Motion,
): Promise<void> {
  return motion.tween(520, (progress) => {
    place(camera, {
      ...from,
      distance: from.distance - 400 * progress,
      height: mix(from.height, camera.pitch.ground + RADIUS, progress ** 2) +
        60 * hop(progress),
    });
    for (const part of [ball, shadow]) {
      set(part, { opacity: 1 - progress ** 6 });
    }
  });
}

function place(camera: Camera, point: FlightPoint): void {
  set(ball, { transform: `${camera.at(point)} rotate(${point.distance / 8})` });
  set(shadow, {
    transform: camera.at({ ...point, height: camera.pitch.ground }),
  });
}

/** The rules know no ground, so a weak throw has to be stopped at it here. */
export function aboveGround(
  { ground }: Pitch,
  flight: readonly FlightPoint[],
): FlightPoint[] {
  return flight.filter(({ height }) => height >= ground + RADIUS);
}
