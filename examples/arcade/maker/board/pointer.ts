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
import { drafts, picture, toolbox, viewport } from "./parts.ts";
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

export class BoardPointer {
  #current: Press | undefined;

  /** Whether a tool used the last press. If so, its click must not also zoom the board. */
  #wasToolPress = false;

  constructor() {
    picture.element.addEventListener(
      "pointerdown",
      (event) => this.#press(event),
    );
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    ui.find("#scene").addEventListener("click", (event) => {
      if (this.#wasToolPress && event.detail > 0) event.stopPropagation();
    }, { capture: true });
    // Otherwise a quick stroke counts as a fling, which swallows the next tap.
    picture.element.addEventListener("touchmove", (event) => {
      const isDrawing = this.#current && !this.#current.delay;
      if (isDrawing && event.cancelable) event.preventDefault();
    }, { passive: false });
    addEventListener("pointercancel", () => this.#cancel());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#cancel();
    });
  }

  /** Fits the board and its gates into view, unless that would move it during a press. */
  reframe(): void {
    if (this.#current) return;
    const viewBox = viewBoxOf(boardOf(drafts.draft));
    if (viewBox !== picture.element.getAttribute("viewBox")) {
      set(picture.element, { viewBox });
    }
    // The user's zoom is kept.
    if (viewport.isZoomed && viewport.isNeeded) viewport.zoomBy(1);
    else viewport.showWhole();
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) return this.#cancel();
    this.#wasToolPress = false;
    const isOnRuler = event.target instanceof Element &&
      event.target.closest("#rulers .pinned");
    if (event.button !== 0 || isOnRuler || toolbox.tool === PAN_TOOL) return;

    const point = this.#cellUnder(event);
    const gate = gateNamedAt(drafts.draft, point);
    let { tool } = toolbox;
    let delay = this.#delayOnTinyTiles(event);
    if (Object.values(GATE_TOOLS).includes(tool)) {
      if (gate) tool = GATE_TOOLS[gate];
    } else if (gate) {
      const { side } = drafts.draft[gate];
      delay = {
        isOver: (moved) =>
          !isBeyond(drafts.draft, this.#cellUnder(moved), side),
        hint: `To move the ${gate}, take the ${GATE_TOOLS[gate].name} tool.`,
      };
    } else if (!isOnBoard(drafts.draft, point)) {
      const pans = viewport.isZoomed && event.pointerType === "mouse";
      if (!pans) ui.messages.say("Begin on a tile, the sluice or the wheel.");
      return;
    }
    event.stopPropagation();
    const stroke = new ActiveStroke(drafts, tool, point);
    this.#current = { pointerId: event.pointerId, stroke, delay };
  }

  /** If the tiles are too small to tap, a finger can still drag over them, but a tap only zooms in. */
  #delayOnTinyTiles(press: PointerEvent): DragDelay | undefined {
    if (press.pointerType !== "touch" || viewport.isTappable) {
      return;
    }
    return {
      isOver: (moved) => pixelsBetween(press, moved) >= SHORTEST_DRAG,
      hint: "Zoomed in. Now pick the tile.",
    };
  }

  #move(event: PointerEvent): void {
    const current = this.#current;
    if (event.pointerId !== current?.pointerId) return;
    if (current.delay && !current.delay.isOver(event)) return;
    current.delay = undefined;
    current.stroke.moveTo(this.#cellUnder(event));
  }

  #lift({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#current?.pointerId) return;
    const { stroke, delay } = this.#current;
    this.#wasToolPress = !delay;
    if (delay) ui.messages.say(delay.hint);
    else stroke.apply();
    this.#release();
  }

  #cancel(): void {
    if (!this.#current) return;
    this.#wasToolPress = true;
    this.#current.stroke.cancel();
    this.#release();
  }

  #release(): void {
    this.#current = undefined;
    this.reframe();
  }

  /** The position is clamped to what is in view, so that a drag changes no hidden tile. */
  #cellUnder(event: PointerEvent): Cell {
    const { x, y } = viewport.pointAt(event);
    const { topLeft, bottomRight } = viewport.inView;
    return {
      x: clamp(x, topLeft.x, bottomRight.x) / TILE,
      y: clamp(y, topLeft.y, bottomRight.y) / TILE,
    };
  }
}
