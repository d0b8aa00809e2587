// Zooming and panning by mouse and by finger. No pan or pinch ever reaches a tile as a press.
import { pixelsBetween, type ScreenPoint } from "../_shared/frame/dom.ts";
import { isSecondClick } from "../_shared/frame/double_clicks.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { Point, Viewport } from "./viewport.ts";

/** In pixels. A mouse that moves less while it is down is still clicking. */
const SHORTEST_DRAG = 6;
const ZOOM_PER_WHEEL_PIXEL = 0.004;

export function followGestures(ui: GameUi, viewport: Viewport): void {
  followDrags(viewport);
  followPinches(ui, viewport);
  // A pinch on a trackpad comes as the wheel with Ctrl.
  viewport.frame.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || !viewport.isNeeded || !ui.isChosen) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), event);
  }, { passive: false });
}

/** A finger pans by scrolling, as anywhere else. This does the same for a mouse. */
function followDrags(viewport: Viewport): void {
  const { frame } = viewport;
  let held: { from: ScreenPoint; point: Point } | undefined;
  let dragged = false;
  let isAimed = true;
  let zoomingClick: MouseEvent | undefined;

  frame.addEventListener("pointerdown", (event) => {
    const isMouse = event.pointerType === "mouse" && event.button === 0;
    // The frame itself is under the mouse only at its scroll bars.
    const canDrag = isMouse && viewport.isZoomed && event.target !== frame;
    held = canDrag
      ? { from: event, point: viewport.pointAt(event) }
      : undefined;
    dragged = false;
    // A pointer's target is one of a tile's shapes. A screen reader's is the tile itself, and it needs no zoom to be sure.
    isAimed = !(event.target as Element).matches(".tile");
  });
  frame.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) held = undefined;
    if (
      !held || (!dragged && pixelsBetween(held.from, event) < SHORTEST_DRAG)
    ) return;
    dragged = true;
    frame.setPointerCapture(event.pointerId);
    viewport.put(held.point, event);
  });
  frame.addEventListener("click", (event) => {
    if (!isAimed || event.detail === 0) return;
    // Among tiles too small to be sure of, a tap or a double tap zooms in and costs no turn.
    const zooms = !dragged && !viewport.isTappable;
    const repeats = zoomingClick && isSecondClick(zoomingClick, event);
    if (dragged || zooms || repeats) event.stopPropagation();
    if (zooms) viewport.makeTappable(event);
    zoomingClick = zooms ? event : undefined;
    dragged = false;
  }, { capture: true });
}

/** What is between two fingers stays there, so they pan as well as zoom. */
function followPinches(ui: GameUi, viewport: Viewport): void {
  let last: { spread: number; point: Point } | undefined;

  function follow(event: TouchEvent): void {
    const [one, other] = event.touches;
    if (!one || !other || !viewport.isNeeded || !ui.isChosen) return;
    if (event.cancelable) event.preventDefault();
    const spread = pixelsBetween(one, other);
    const middle = {
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
    };
    if (event.type === "touchmove" && last?.spread) {
      viewport.zoomBy(spread / last.spread, middle);
      viewport.put(last.point, middle);
    }
    last = { spread, point: viewport.pointAt(middle) };
  }

  viewport.frame.addEventListener("touchstart", follow, { passive: false });
  viewport.frame.addEventListener("touchmove", follow, { passive: false });
  viewport.frame.addEventListener("touchend", () => last = undefined);
}
