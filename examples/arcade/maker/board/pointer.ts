// Mouse and touch input for the board.
import {
  clamp,
  pixelsBetween,
  set,
  TILE,
  viewBoxOf,
} from "../../../../elements/for_arcade.ts";
import { ui } from "../page.ts";
import { ActiveStroke } from "./active_stroke.ts";
import { boardOf, gateNamedAt, isBeyond, isOnBoard } from "./draft.ts";
import type { Cell } from "./grid.ts";
import { drafts, picture, viewport } from "./parts.ts";
import { selectedTool } from "./toolbox.ts";
import { GATE_TOOLS, PAN_TOOL } from "./tools.ts";

/** In pixels. A finger that moves less is still tapping. */
const SHORTEST_DRAG = 10;

/** Delays a stroke until the press has become a drag. */
interface DragDelay {
  isOver(event: PointerEvent): boolean;
  /** What to say if the pointer is lifted first. */
  readonly hint: string;
}

interface Press {
  readonly pointerId: number;
  readonly stroke: ActiveStroke;
  delay: DragDelay | undefined;
}

let current: Press | undefined;
/** Whether a tool used the last press. If so, its click must not also zoom the board. */
let wasToolPress = false;

export function setUpPointer(): void {
  picture.element.addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", lift);
  ui.find("#scene").addEventListener("click", (event) => {
    if (wasToolPress && event.detail > 0) event.stopPropagation();
  }, { capture: true });
  // Otherwise a quick stroke counts as a fling, which swallows the next tap.
  picture.element.addEventListener("touchmove", (event) => {
    const isDrawing = current && !current.delay;
    if (isDrawing && event.cancelable) event.preventDefault();
  }, { passive: false });
  addEventListener("pointercancel", cancel);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") cancel();
  });
}

/** Fits the board and its gates into view, unless that would move it during a press. */
export function reframe(): void {
  if (current) return;
  const viewBox = viewBoxOf(boardOf(drafts.draft));
  if (viewBox !== picture.element.getAttribute("viewBox")) {
    set(picture.element, { viewBox });
  }
  // The user's zoom is kept.
  if (viewport.isZoomed && viewport.isNeeded) viewport.zoomBy(1);
  else viewport.showWhole();
}

function press(event: PointerEvent): void {
  if (!event.isPrimary) return cancel();
  wasToolPress = false;
  const isOnRuler = event.target instanceof Element &&
    event.target.closest("#rulers .pinned");
  if (event.button !== 0 || isOnRuler || selectedTool() === PAN_TOOL) return;

  const point = cellUnder(event);
  const gate = gateNamedAt(drafts.draft, point);
  let tool = selectedTool();
  let delay = delayOnTinyTiles(event);
  if (Object.values(GATE_TOOLS).includes(tool)) {
    if (gate) tool = GATE_TOOLS[gate];
  } else if (gate) {
    const { side } = drafts.draft[gate];
    delay = {
      isOver: (moved) => !isBeyond(drafts.draft, cellUnder(moved), side),
      hint: `To move the ${gate}, take the ${GATE_TOOLS[gate].name} tool.`,
    };
  } else if (!isOnBoard(drafts.draft, point)) {
    const pans = viewport.isZoomed && event.pointerType === "mouse";
    if (!pans) ui.messages.say("Begin on a tile, the sluice or the wheel.");
    return;
  }
  event.stopPropagation();
  const stroke = new ActiveStroke(drafts, tool, point);
  current = { pointerId: event.pointerId, stroke, delay };
}

/** If the tiles are too small to tap, a finger can still drag over them, but a tap only zooms in. */
function delayOnTinyTiles(start: PointerEvent): DragDelay | undefined {
  if (start.pointerType !== "touch" || viewport.isTappable) return;
  return {
    isOver: (moved) => pixelsBetween(start, moved) >= SHORTEST_DRAG,
    hint: "Zoomed in. Now pick the tile.",
  };
}

function move(event: PointerEvent): void {
  if (event.pointerId !== current?.pointerId) return;
  if (current.delay && !current.delay.isOver(event)) return;
  current.delay = undefined;
  current.stroke.moveTo(cellUnder(event));
}

function lift({ pointerId }: PointerEvent): void {
  if (pointerId !== current?.pointerId) return;
  const { stroke, delay } = current;
  wasToolPress = !delay;
  if (delay) ui.messages.say(delay.hint);
  else stroke.apply();
  release();
}

function cancel(): void {
  if (!current) return;
  wasToolPress = true;
  current.stroke.cancel();
  release();
}

function release(): void {
  current = undefined;
  reframe();
}

/** The position is clamped to what is in view, so that a drag changes no hidden tile. */
function cellUnder(event: PointerEvent): Cell {
  const { x, y } = viewport.pointAt(event);
  const { topLeft, bottomRight } = viewport.inView;
  return {
    x: clamp(x, topLeft.x, bottomRight.x) / TILE,
    y: clamp(y, topLeft.y, bottomRight.y) / TILE,
  };
}
