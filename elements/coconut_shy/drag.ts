// Aiming by dragging on the picture, and throwing by letting go.
import type { ShyMove } from "@village-fete/games/coconut-shy";
import { pixelsBetween, pointIn } from "../_shared/frame/dom.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import type { Aim } from "./aim.ts";
import type { Booth } from "./booth.ts";
import { throwTowards } from "./misses.ts";

// How far each slider moves for each scene unit of a drag that adjusts the aim.
const POWER_PER_UNIT = 0.3;
const DEGREES_PER_UNIT = 0.04;
/** In pixels. A press that never goes this far is a tap that has slipped. */
const TAP_SLIP_PIXELS = 24;
/** A drag that comes back to within this of its start throws nothing. */
const SHORTEST_DRAG = 10;
/** A swipe from the ball that rises less would only drop it. */
const SHORTEST_SWIPE = 30;

interface Drag {
  readonly press: PointerEvent;
  readonly from: DOMPoint;
  readonly isFromBall: boolean;
  readonly aimBefore: ShyMove;
  isTap: boolean;
}

/**
 * A swipe from any ball throws at where the swipe ends. Any other drag adjusts the aim
 * from where it was, so that a finger need not cover the target. Returns a function that cancels the drag.
 */
export function followDrags(
  ui: GameUi<ShyWords>,
  aim: Aim,
  booth: Booth,
  release: () => void,
): () => void {
  const { words, messages } = ui;
  const green = ui.find<SVGSVGElement>("#green");
  const grip = ui.find<SVGElement>("#grip");
  let drag: Drag | undefined;

  function cancel(): void {
    if (drag) aim.show(drag.aimBefore);
    drag = undefined;
  }

  // Once the game has been tapped, a finger on the ball throws it. Any other touch may scroll the page.
  grip.addEventListener("touchstart", (event) => {
    if (ui.isChosen) event.preventDefault();
  }, { passive: false });
  green.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.pointerType !== "mouse" && !ui.isChosen) return;
    green.setPointerCapture(event.pointerId);
    drag = {
      press: event,
      from: pointIn(green, event),
      isFromBall: grip.contains(event.target as Node),
      aimBefore: aim.move,
      isTap: true,
    };
  });
  green.addEventListener("pointermove", (event) => {
    if (drag?.press.pointerId !== event.pointerId) return;
    drag.isTap &&= pixelsBetween(drag.press, event) < TAP_SLIP_PIXELS;
    if (drag.isTap) return;
    const to = pointIn(green, event);
    if (!drag.isFromBall) aim.show(adjusted(drag, to));
    else if (isThrow(drag, to)) aim.show(throwTowards(booth.camera, to));
    else aim.show(drag.aimBefore);
  });
  green.addEventListener("pointerup", (event) => {
    // The first tap only activates the game. It gets a message, or it would seem to have failed.
    if (!ui.isChosen && event.pointerType !== "mouse") {
      messages.say(words.phrase("dragTooShortNotice"));
    }
    if (drag?.press.pointerId !== event.pointerId) return;
    const to = pointIn(green, event);
    if (!drag.isTap && isThrow(drag, to)) {
      drag = undefined;
      aim.choose(aim.move);
      return release();
    }
    const isPulledBack = !drag.isTap && to.y - drag.from.y >= SHORTEST_DRAG;
    cancel();
    messages.say(words.phrase(
      isPulledBack ? "dragBackwardsNotice" : "dragTooShortNotice",
    ));
  });
  // The browser takes the pointer when a swipe turns out to be a scroll.
  green.addEventListener("pointercancel", cancel);
  green.addEventListener("lostpointercapture", cancel);
  ui.keys.bind({
    escape: () => {
      cancel();
      messages.say(words.phrase("dragCancelledNotice"));
    },
  }, { when: () => drag !== undefined });
  return cancel;
}

function adjusted({ from, aimBefore }: Drag, { x, y }: DOMPoint): ShyMove {
  const [power, angle] = aimBefore;
  return [
    power + (from.y - y) * POWER_PER_UNIT,
    angle + (x - from.x) * DEGREES_PER_UNIT,
  ];
}

function isThrow({ from, isFromBall }: Drag, { x, y }: DOMPoint): boolean {
  if (isFromBall) return from.y - y >= SHORTEST_SWIPE;
  return Math.hypot(x - from.x, y - from.y) >= SHORTEST_DRAG;
}
