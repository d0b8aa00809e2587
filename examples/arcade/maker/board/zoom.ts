// Zooms and pans a large board, with the same `Lens` as the game.
import type { Board } from "@village-fete/games/mill-race";
import {
  type Lens,
  offerZoom,
  set,
  viewBoxOf,
} from "../../../../elements/for_arcade.ts";
import { host } from "../page.ts";
import { meadow } from "./picture.ts";

/** One finger draws in the maker, so it takes two to pan. */
export function setUpZoom(): Lens {
  const lens = offerZoom(host);
  let last: DOMPoint | undefined;

  function follow({ touches: [one, other], type }: TouchEvent): void {
    const middle = one && other && new DOMPoint(
      (one.clientX + other.clientX) / 2,
      (one.clientY + other.clientY) / 2,
    );
    if (type === "touchmove" && last && middle) {
      lens.frame.scrollBy(last.x - middle.x, last.y - middle.y);
    }
    last = middle;
  }

  lens.frame.addEventListener("touchstart", follow, { passive: true });
  lens.frame.addEventListener("touchmove", follow, { passive: true });
  return lens;
}

/** Fits the drawing to the board and its gates, and keeps the user's zoom. */
export function frameBoard(lens: Lens, board: Board): void {
  const viewBox = viewBoxOf(board);
  if (viewBox !== meadow.getAttribute("viewBox")) set(meadow, { viewBox });
  if (lens.isZoomed && lens.isNeeded) lens.zoomBy(1);
  else lens.showWhole();
}
