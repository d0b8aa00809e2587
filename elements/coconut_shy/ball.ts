// The ball: in the hand, in the air and after it lands.
import type { FlightPoint } from "@village-fete/games/coconut-shy";
import { set, svg } from "../_shared/frame/dom.ts";
import { between, hop, mix, type Motion } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { Booth } from "./booth.ts";
import type { Pitch } from "./pitch.ts";

const RADIUS = 40;
const MM_PER_MS = 9;

export class Ball {
  readonly #ball: SVGElement;
  readonly #shadow: SVGElement;
  readonly #guide: SVGElement;
  readonly #booth: Booth;

  constructor(ui: GameUi, booth: Booth) {
    this.#booth = booth;
    this.#ball = ui.find("#ball");
    this.#shadow = ui.find("#ball-shadow");
    this.#guide = ui.find("#guide");
  }

  /** Draws the first `share` of a flight, from 0 to 1, as a dotted line. It ends in an arrow, since the ball flies on. */
  drawGuide(flight: readonly FlightPoint[], share: number): void {
    const { camera } = this.#booth;
    const points = aboveGround(camera.pitch, flight)
      .slice(0, Math.round(flight.length * share))
      .map((point) => camera.project(point))
      .map(({ x, y }) => `${x},${y}`).join(" ");
    this.#guide.replaceChildren(
      svg("polyline", { class: "edge", points }),
      svg("polyline", { points, "marker-end": "url(#onward-arrow)" }),
    );
  }

  /** Puts a ball in the hand, or takes it away. */
  ready(ready: boolean): void {
    this.#place({ distance: 0, along: 0, height: 0 });
    set(this.#ball, { opacity: Number(ready) });
    set(this.#shadow, { opacity: 0 });
    set(this.#guide, { opacity: Number(ready) });
  }

  /** Flies the ball until it reaches the posts or the grass, and gives where that was. */
  async fly(
    flight: readonly FlightPoint[],
    motion: Motion,
  ): Promise<FlightPoint> {
    const points = aboveGround(this.#booth.camera.pitch, flight);
    const end = points.at(-1)!;
    set(this.#guide, { opacity: 0 });
    set(this.#shadow, { opacity: 1 });
    await motion.tween(end.distance / MM_PER_MS, (progress) => {
      const position = progress * (points.length - 1);
      const from = points[Math.floor(position)]!;
      const to = points[Math.ceil(position)]!;
      this.#place(between(from, to, position % 1));
    });
    return end;
  }

  /** Lets the spent ball fall to the grass. */
  drop(from: FlightPoint, motion: Motion): Promise<void> {
    const rest = this.#booth.camera.pitch.ground + RADIUS;
    return motion.tween(520, (progress) => {
      this.#place({
        ...from,
        distance: from.distance - 400 * progress,
        height: mix(from.height, rest, progress ** 2) +
          60 * hop(progress),
      });
      for (const part of [this.#ball, this.#shadow]) {
        set(part, { opacity: 1 - progress ** 6 });
      }
    });
  }

  #place(point: FlightPoint): void {
    const { camera } = this.#booth;
    const spin = `rotate(${point.distance / 8})`;
    set(this.#ball, { transform: `${camera.at(point)} ${spin}` });
    const below = { ...point, height: camera.pitch.ground };
    set(this.#shadow, { transform: camera.at(below) });
  }
}

/** The rules know no ground, so a weak throw has to be stopped at it here. */
export function aboveGround(
  { ground }: Pitch,
  flight: readonly FlightPoint[],
): FlightPoint[] {
  return flight.filter(({ height }) => height >= ground + RADIUS);
}
