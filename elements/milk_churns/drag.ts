// Pouring by dragging one churn to another.
import type { ChurnsMove } from "@village-fete/games/milk-churns";
import { pointIn, sourceOf } from "../_shared/frame/dom.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { Spot } from "./churn.ts";

/** In the scene's units. A press that slips less, even onto the next churn, pours nothing. */
const SHORTEST_DRAG = 40;
/** A finger that starts up or down by more than this, for each unit across, is scrolling. */
const STEEPEST_DRAG = 2.5;

/** `show` is given the pour that letting go would make, whenever that changes. */
export function followDrags(
  ui: GameUi,
  spots: () => readonly Spot[],
  show: (move: ChurnsMove | undefined) => void,
  player: { play(move: ChurnsMove): void },
): void {
  const table = ui.find<SVGSVGElement>("#scene > svg");
  let start: DOMPoint | undefined;
  let move: ChurnsMove | undefined;

  function moveBetween(start: DOMPoint, end: DOMPoint): ChurnsMove | undefined {
    const isInPicture = end.y >= 0 && end.y <= table.viewBox.baseVal.height;
    if (!isInPicture || Math.abs(end.x - start.x) < SHORTEST_DRAG) return;
    const [from, to] = [churnAt(spots(), start), churnAt(spots(), end)];
    return Math.min(from, to) < 0 || from === to ? undefined : [from, to];
  }

  function offer(next: ChurnsMove | undefined): void {
    if (String(next) !== String(move)) show(move = next);
  }

  function end(): void {
    start = undefined;
    offer(undefined);
  }

  table.addEventListener("pointerdown", (event) => {
    end();
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.pointerType !== "mouse" && !ui.isChosen) return;
    if (sourceOf(event)?.closest(".place")) start = pointIn(table, event);
  });
  table.addEventListener("pointermove", (event) => {
    if (!start || event.buttons === 0) return end();
    offer(moveBetween(start, pointIn(table, event)));
    // The pointer is captured only once there is a pour, since capturing it stops the churn from getting its click.
    if (move) table.setPointerCapture(event.pointerId);
  });
  // A churn is lifted in an arc, which the browser would take for a scroll.
  table.addEventListener("touchmove", (event) => {
    if (!start || !event.cancelable) return;
    const { x, y } = pointIn(table, event.touches[0]!);
    const isSteep =
      Math.abs(y - start.y) > STEEPEST_DRAG * Math.abs(x - start.x);
    if (!isSteep) event.preventDefault();
  }, { passive: false });
  table.addEventListener("pointerup", () => {
    const made = move;
    end();
    if (made) player.play(made);
  });
  table.addEventListener("pointercancel", end);
  ui.keys.bind({ escape: end }, { when: () => move !== undefined });
}

function churnAt(spots: readonly Spot[], { x }: DOMPoint): number {
  return spots.findIndex((spot) => Math.abs(x - spot.x) <= spot.width / 2);
}
