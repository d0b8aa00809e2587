// Choosing a throw: two sliders, which dragging and the arrow keys also move.
import type { ShyMove, ShyRange } from "@village-fete/games/coconut-shy";
import { find, onPress, pointIn, set } from "../shell/dom.ts";
import { onKeys } from "../shell/keys.ts";
import { rules } from "./rules.ts";

// How far a drag of one of the scene's units moves each slider.
const POWER_PER_UNIT = 0.3;
const DEGREES_PER_UNIT = 0.04;
/** A shorter drag is a stray tap, and does not cost a ball. */
const SHORTEST_DRAG = 10;

export class Aim {
  readonly #power = slider("#power", rules.POWER_RANGE, 30);
  readonly #angle = slider("#angle", rules.ANGLE_RANGE, 0);
  readonly #changed: () => void;

  constructor(changed: () => void, release: () => void) {
    this.#changed = changed;
    for (const input of [this.#power, this.#angle]) {
      input.addEventListener("input", () => this.set(this.move));
    }
    onPress("#throw", release);

    const nudge = (up: number, right: number) => (event: KeyboardEvent) => {
      const [power, angle] = this.move;
      const steps = event.shiftKey ? 10 : 1;
      this.set([
        power + up * steps * rules.POWER_RANGE.step,
        angle + right * steps * rules.ANGLE_RANGE.step,
      ]);
    };
    const throwOnce = ({ repeat }: KeyboardEvent): void => {
      if (!repeat) release();
    };
    onKeys({
      arrowup: nudge(1, 0),
      arrowdown: nudge(-1, 0),
      arrowleft: nudge(0, -1),
      arrowright: nudge(0, 1),
      " ": throwOnce,
      enter: throwOnce,
    });
    this.#followDrags(release);
  }

  get move(): ShyMove {
    return [this.#power.valueAsNumber, this.#angle.valueAsNumber];
  }

  /** The sliders keep each value in range and on a step. */
  set([power, angle]: ShyMove): void {
    this.#power.value = String(power);
    this.#angle.value = String(angle);
    const heading = describeAngle(this.#angle.valueAsNumber);
    set(this.#angle, { "aria-valuetext": heading });
    find("#power-value", HTMLElement).textContent = this.#power.value;
    find("#angle-value", HTMLElement).textContent = heading;
    this.#changed();
  }

  /** A drag adjusts the aim from where it was, so a finger need not cover the target. */
  #followDrags(release: () => void): void {
    const green = find("#green", SVGSVGElement);
    let drag: { from: DOMPoint; aim: ShyMove; pointer: number } | undefined;

    green.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      const pointer = event.pointerId;
      green.setPointerCapture(pointer);
      drag = { from: pointIn(green, event), aim: this.move, pointer };
    });
    green.addEventListener("pointermove", (event) => {
      if (drag?.pointer !== event.pointerId) return;
      const { x, y } = pointIn(green, event);
      this.set([
        drag.aim[0] + (drag.from.y - y) * POWER_PER_UNIT,
        drag.aim[1] + (x - drag.from.x) * DEGREES_PER_UNIT,
      ]);
    });
    green.addEventListener("pointerup", (event) => {
      if (drag?.pointer !== event.pointerId) return;
      const { x, y } = pointIn(green, event);
      const length = Math.hypot(x - drag.from.x, y - drag.from.y);
      if (length >= SHORTEST_DRAG) release();
    });
    green.addEventListener("lostpointercapture", () => drag = undefined);
  }
}

export function describeAngle(angle: number): string {
  if (angle === 0) return "straight";
  return `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "left" : "right"}`;
}

function slider(
  selector: string,
  range: ShyRange,
  value: number,
): HTMLInputElement {
  const input = find(selector, HTMLInputElement);
  set(input, { ...range });
  input.value = String(value);
  return input;
}
