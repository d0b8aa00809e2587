// One churn, cut away to show its milk.
import { set, sprite, svg } from "../_shared/frame/dom.ts";
import { mix } from "../_shared/frame/motion.ts";

/** The table top, in the scene's coordinates. */
export const TABLE = 420;

// A full-size churn, measured from the middle of its base.
const HEIGHT = 250;
const LIP = 42;
const EMPTY_LINE = -12;
const FULL_LINE = -182;
const MOST_MARKS = 24;
/** A churn's width across its handles, with a small gap. */
const WIDTH = 172;

/** The length of table that the churns share. */
const ROW = { left: 12, width: 576 };

/** One churn's share of the table. */
export interface Spot {
  /** The middle of the spot. */
  readonly x: number;
  readonly width: number;
}

export function spotsFor(churns: number): Spot[] {
  const width = ROW.width / churns;
  return Array.from(
    { length: churns },
    (_, index) => ({ x: ROW.left + (index + 0.5) * width, width }),
  );
}

/** How a churn is held. */
export interface Pose {
  /** Where the middle of its mouth is. */
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise. */
  readonly tilt: number;
  /** From 0 to 1: how far the milk has run up to the lower lip. */
  readonly spill: number;
}

export class Churn {
  readonly element: SVGGElement;
  readonly capacity: number;
  readonly scale: number;
  /** The churn's pose when it stands on the table. */
  readonly home: Pose;
  readonly #milk = svg("path", { class: "milk", d: "M-400 0h800v400h-800Z" });
  readonly #body: SVGGElement;

  /** The churn is drawn smaller if `width`, the room that it has, is less than its full size. */
  constructor(
    x: number,
    capacity: number,
    largest: number,
    target: number,
    width: number = WIDTH,
  ) {
    this.capacity = capacity;
    // Area stands for volume, down to the smallest size that can still be read.
    const fullSize = Math.min(1, width / WIDTH);
    this.scale = Math.max(0.5, fullSize * Math.sqrt(capacity / largest));
    this.home = { x, y: TABLE - HEIGHT * this.scale, tilt: 0, spill: 0 };
    this.#body = svg(
      "g",
      {},
      sprite("churn"),
      svg("g", { "clip-path": "url(#churn-inside)" }, this.#milk),
      ...this.#marks(target),
      sprite("churn-shine"),
    );
    this.element = svg("g", { class: "churn" }, this.#body);
  }

  /** Draws the churn with some milk in it. The surface stays level however it leans. */
  hold({ x, y, tilt, spill }: Pose, amount: number): void {
    set(this.#body, {
      transform:
        `translate(${x} ${y}) scale(${this.scale}) rotate(${tilt}) translate(0 ${HEIGHT})`,
    });
    const lean = Math.abs(tilt) * Math.PI / 180;
    const atRest = (HEIGHT + this.#lineOf(amount)) * Math.cos(lean);
    const belowMouth = mix(atRest, LIP * Math.sin(lean) - 12, spill);
    set(this.#milk, {
      transform:
        `translate(0 ${-HEIGHT}) rotate(${-tilt}) translate(0 ${belowMouth})`,
      visibility: amount > 0 ? "visible" : "hidden",
    });
  }

  /** The point that milk leaves from. */
  lip({ x, y, tilt }: Pose): { x: number; y: number } {
    const lean = tilt * Math.PI / 180;
    const reach = Math.sign(tilt) * (LIP - 8) * this.scale;
    return { x: x + reach * Math.cos(lean), y: y + reach * Math.sin(lean) };
  }

  /** The height in the scene of the milk's surface, while the churn stands. */
  surface(amount: number): number {
    return TABLE + this.#lineOf(amount) * this.scale;
  }

  #lineOf(amount: number): number {
    return mix(EMPTY_LINE, FULL_LINE, amount / this.capacity);
  }

  #marks(target: number): SVGElement[] {
    let step = 1;
    while (this.capacity / step > MOST_MARKS) step *= 5;
    let ticks = "";
    for (let amount = step; amount <= this.capacity; amount += step) {
      ticks += `M-56 ${this.#lineOf(amount)}h${amount % (5 * step) ? 16 : 28}`;
    }
    const marks = [svg("path", { class: "pints", d: ticks })];
    if (target <= this.capacity) {
      const d = `M-56 ${this.#lineOf(target)}H56`;
      marks.push(svg("path", { class: "target", d }));
    }
    return marks;
  }
}
