// Zooms and pans a large board, with the same `Viewport` as the game.
import type { Board } from "@village-fete/games/mill-race";
import {
  offerZoom,
  set,
  viewBoxOf,
  type Viewport,
} from "../../../../elements/for_arcade.ts";
import { ui } from "../page.ts";
import { meadow } from "./picture.ts";

/** One finger draws in the maker, so it takes two to pan. */
export function setUpZoom(): Viewport {
  const viewport = offerZoom(ui);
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
  return viewport;
}

/** Fits the drawing to the board and its gates, and keeps the user's zoom. */
export function frameBoard(viewport: Viewport, board: Board): void {
  const viewBox = viewBoxOf(board);
  if (viewBox !== meadow.getAttribute("viewBox")) set(meadow, { viewBox });
  if (viewport.isZoomed && viewport.isNeeded) viewport.zoomBy(1);
  else viewport.showWhole();
}
