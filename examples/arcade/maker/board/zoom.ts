// Zooms and pans a large board, with the same `Viewport` as the game.
import { set, viewBoxOf } from "../../../../elements/for_arcade.ts";
import { boardOf } from "./draft.ts";
import { drafts, picture, viewport } from "./parts.ts";

/** One finger draws in the maker, so it takes two to pan. */
export function panWithTwoFingers(): void {
  let last: DOMPoint | undefined;

  function follow({ touches: [one, other], type }: TouchEvent): void {
    const middle = one && other && new DOMPoint(
      (one.clientX + other.clientX) / 2,
      (one.clientY + other.clientY) / 2,
    );
    if (type === "touchmove" && last && middle) {
      viewport.frame.scrollBy(last.x - middle.x, last.y - middle.y);
    }
    last = middle;
  }

  viewport.frame.addEventListener("touchstart", follow, { passive: true });
  viewport.frame.addEventListener("touchmove", follow, { passive: true });
}

/** Fits the drawing to the board and its gates, and keeps the user's zoom. */
export function frameBoard(): void {
  const { element } = picture;
  const viewBox = viewBoxOf(boardOf(drafts.draft));
  if (viewBox !== element.getAttribute("viewBox")) set(element, { viewBox });
  if (viewport.isZoomed && viewport.isNeeded) viewport.zoomBy(1);
  else viewport.showWhole();
}
