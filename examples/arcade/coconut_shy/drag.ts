// Aiming by dragging on the picture, and throwing by letting go.
import type { ShyMove } from "@village-fete/games/coconut-shy";
import { find, pointIn } from "../shell/dom.ts";
import { onKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import type { Aim } from "./aim.ts";

// How far a drag of one of the scene's units moves each slider.
const POWER_PER_UNIT = 0.3;
const DEGREES_PER_UNIT = 0.04;
/** A shorter drag may be a stray tap, and does not cost a ball. */
const SHORTEST_DRAG = 10;

interface Drag {
  readonly pointer: number;
  readonly from: DOMPoint;
  readonly aimBefore: ShyMove;
}

/** A drag adjusts the aim from where it was, so a finger need not cover the target. */
export function followDrags(aim: Aim, release: () => void): void {
  const green = find("#green", SVGSVGElement);
  let drag: Drag | undefined;

  function cancel(): void {
    if (drag) aim.choose(drag.aimBefore);
    drag = undefined;
  }

  green.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const pointer = event.pointerId;
    green.setPointerCapture(pointer);
    drag = { pointer, from: pointIn(green, event), aimBefore: aim.move };
  });
  green.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { x, y } = pointIn(green, event);
    const [power, angle] = drag.aimBefore;
    aim.choose([
      power + (drag.from.y - y) * POWER_PER_UNIT,
      angle + (x - drag.from.x) * DEGREES_PER_UNIT,
    ]);
  });
  green.addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { x, y } = pointIn(green, event);
    const length = Math.hypot(x - drag.from.x, y - drag.from.y);
    drag = undefined;
    if (length >= SHORTEST_DRAG) release();
    else say("No ball thrown. Drag further, or press Throw.");
  });
  // The browser takes the pointer when a swipe turns out to be a scroll.
  green.addEventListener("pointercancel", cancel);
  green.addEventListener("lostpointercapture", cancel);
  onKeys({
    escape: () => {
      if (drag) say("No ball thrown. Your aim is as it was.");
      cancel();
    },
  });
}
