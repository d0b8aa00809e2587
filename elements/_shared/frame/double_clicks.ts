// Handles double clicks. If a button vanishes on the first click, the second must not press what was under it.
import { isTouch, pixelsBetween, sourceOf } from "./dom.ts";

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PIXELS = 16;

/** Whether a click is the second half of a double click or a double tap. */
export function isSecondClick(first: MouseEvent, second: MouseEvent): boolean {
  // Not every browser counts taps in `detail`, as they all do clicks.
  const isQuickTap = isTouch(second.view) &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  return pixelsBetween(first, second) < SAME_PLACE_PIXELS &&
    (second.detail > 1 || isQuickTap);
}

/** Drops the second half of a double click on a button, unless it lands on the same one. */
export function ignoreStrayDoubleClicks(
  scope: GlobalEventHandlers,
  signal: AbortSignal,
): void {
  let last: { button: Element; event: MouseEvent } | undefined;
  scope.addEventListener("click", (event) => {
    // A click made with the keyboard has no place on the screen.
    if (event.detail === 0) return;
    const button = sourceOf(event)?.closest("button");
    if (last && button !== last.button && isSecondClick(last.event, event)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else last = button ? { button, event } : undefined;
  }, { capture: true, signal });
}
