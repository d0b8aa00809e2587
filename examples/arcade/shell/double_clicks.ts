// A button that vanishes when clicked leaves something else under the second click.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PIXELS = 16;

interface ButtonClick {
  readonly button: HTMLButtonElement;
  readonly event: MouseEvent;
}

/** Drops the second half of a double click or tap, unless it lands on the same button. */
export function ignoreStrayDoubleClicks(): void {
  let last: ButtonClick | undefined;
  let byTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => {
    byTouch = pointerType === "touch";
  }, { capture: true });

  function isRepeat(first: MouseEvent, second: MouseEvent): boolean {
    const distance = Math.hypot(
      second.clientX - first.clientX,
      second.clientY - first.clientY,
    );
    // Not every browser counts taps in `detail`, as they all do clicks.
    const isQuickTap = byTouch &&
      second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    return distance < SAME_PLACE_PIXELS && (second.detail > 1 || isQuickTap);
  }

  addEventListener("click", (event) => {
    // A click made with the keyboard has no place on the screen.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const button = event.target.closest("button");
    if (last && button !== last.button && isRepeat(last.event, event)) {
      event.stopPropagation();
      event.preventDefault();
    } else last = button ? { button, event } : undefined;
  }, { capture: true });
}
