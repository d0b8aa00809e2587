// A game that cannot be seen stands still, and leaves the keys to the page.
import { sourceOf, windowOf } from "./dom.ts";
import { FOCUSABLE, leaveToPage } from "./keys.ts";
import type { GameUi } from "./ui.ts";

/** A sliver of the picture at the edge of the screen is not enough to play by. */
const LEAST_SEEN = 0.2;
/** The keys that both scroll a page and work one of the browser's own controls. */
const SCROLLING_KEY = /^( |Enter|Arrow|Page|Home|End)/;

export function watchVisibility(
  ui: GameUi,
  scope: GlobalEventHandlers,
  onLost: () => void,
): void {
  const { root, signal, window } = ui;
  const stage = ui.find("#stage");
  const observer = new window.IntersectionObserver((entries) => {
    ui.isVisible = entries.at(-1)!.intersectionRatio >= LEAST_SEEN;
    root.classList.toggle("out-of-sight", !ui.isVisible);
    if (!ui.isVisible) onLost();
  }, { threshold: LEAST_SEEN });
  observer.observe(stage);
  signal.addEventListener("abort", () => observer.disconnect());

  // Taking the focus scrolls a game into view, and a key may be pressed before the observer reports that.
  root.addEventListener("focusin", () => {
    if (ui.isVisible) return;
    ui.isVisible = true;
    observer.disconnect();
    observer.observe(stage);
  });

  scope.addEventListener("keydown", (event) => {
    if (ui.isVisible && isOnScreen(stage)) return;
    const control = sourceOf(event)?.closest(FOCUSABLE);
    const isOwn = control && root.contains(control);
    // With large text, a button can be on the screen while the picture is not.
    if (isOwn && isOnScreen(control)) return;
    leaveToPage(event);
    onLost();
    if (!isOwn || !SCROLLING_KEY.test(event.key)) return;
    ui.focusStage();
    // A slider would still act on the key, although it has lost the focus.
    if (control.matches("[type=range]") && event.key !== " ") {
      event.preventDefault();
    }
  }, { capture: true, signal });
}

/** The observer also allows for scrolling boxes and iframes, but it reports late. This answers at once. */
function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < windowOf(element).innerHeight;
}
