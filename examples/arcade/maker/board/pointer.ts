// The board by mouse or finger.
import { clamp, pointIn, TILE } from "../../../../elements/for_arcade.ts";
import { find } from "../../shell/page.ts";
import { host } from "../page.ts";
import { boardOf, gateNamedAt, isBeyond, isOnBoard } from "./draft.ts";
import type { BoardParts } from "./parts.ts";
import type { Cell } from "./grid.ts";
import { frameBoard } from "./zoom.ts";
import { meadow, tileLayer } from "./picture.ts";
import { ActiveStroke } from "./active_stroke.ts";
import { GATE_TOOLS, PAN_TOOL } from "./tools.ts";

/** In pixels. A finger that moves less is still tapping. */
const SHORTEST_DRAG = 10;

/** Holds back a press that is of use only as a drag. */
interface Wait {
  isOver(event: PointerEvent): boolean;
  /** What to say if the pointer is lifted first. */
  readonly hint: string;
}

interface Held {
  readonly pointerId: number;
  readonly stroke: ActiveStroke;
  wait: Wait | undefined;
}

export class BoardPointer {
  readonly #parts: BoardParts;
  #held: Held | undefined;

  /** Whether the last press was a tool's, which the lens must not also zoom by. */
  #tookPress = false;

  constructor(parts: BoardParts) {
    this.#parts = parts;
    meadow.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    find("#scene", HTMLElement).addEventListener("click", (event) => {
      if (this.#tookPress && event.detail > 0) event.stopPropagation();
    }, { capture: true });
    // Otherwise a quick stroke counts as a fling, which swallows the next tap.
    meadow.addEventListener("touchmove", (event) => {
      const isDrawing = this.#held && !this.#held.wait;
      if (isDrawing && event.cancelable) event.preventDefault();
    }, { passive: false });
    addEventListener("pointercancel", () => this.#cancel());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#cancel();
    });
  }

  /** Makes room for the gates, but never moves the board from under a pointer. */
  reframe(): void {
    if (this.#held) return;
    frameBoard(this.#parts.lens, boardOf(this.#parts.drafts.draft));
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) return this.#cancel();
    this.#tookPress = false;
    const { drafts, lens, toolbox } = this.#parts;
    const isOnRuler = event.target instanceof Element &&
      event.target.closest("#rulers .pinned");
    if (event.button !== 0 || isOnRuler || toolbox.tool === PAN_TOOL) return;

    const point = this.#cellUnder(event);
    const gate = gateNamedAt(drafts.draft, point);
    let { tool } = toolbox;
    let wait = this.#waitOnTinyTiles(event);
    if (Object.values(GATE_TOOLS).includes(tool)) {
      if (gate) tool = GATE_TOOLS[gate];
    } else if (gate) {
      const { side } = drafts.draft[gate];
      wait = {
        isOver: (moved) =>
          !isBeyond(drafts.draft, this.#cellUnder(moved), side),
        hint: `To move the ${gate}, take the ${GATE_TOOLS[gate].name} tool.`,
      };
    } else if (!isOnBoard(drafts.draft, point)) {
      const pans = lens.isZoomed && event.pointerType === "mouse";
      if (!pans) host.voice.say("Begin on a tile, the sluice or the wheel.");
      return;
    }
    event.stopPropagation();
    const stroke = new ActiveStroke(drafts, tool, point);
    this.#held = { pointerId: event.pointerId, stroke, wait };
  }

  /** A finger can drag over tiles that are too small to pick. Its tap is left to the lens. */
  #waitOnTinyTiles(press: PointerEvent): Wait | undefined {
    if (press.pointerType !== "touch" || this.#parts.lens.isTappable) return;
    return {
      isOver: ({ clientX, clientY }) =>
        Math.hypot(clientX - press.clientX, clientY - press.clientY) >=
          SHORTEST_DRAG,
      hint: "Zoomed in. Now pick the tile.",
    };
  }

  #move(event: PointerEvent): void {
    const held = this.#held;
    if (event.pointerId !== held?.pointerId) return;
    if (held.wait && !held.wait.isOver(event)) return;
    held.wait = undefined;
    held.stroke.moveTo(this.#cellUnder(event));
  }

  #lift({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#held?.pointerId) return;
    const { stroke, wait } = this.#held;
    this.#tookPress = !wait;
    if (wait) host.voice.say(wait.hint);
    else stroke.apply();
    this.#release();
  }

  #cancel(): void {
    if (!this.#held) return;
    this.#tookPress = true;
    this.#held.stroke.cancel();
    this.#release();
  }

  #release(): void {
    this.#held = undefined;
    this.reframe();
  }

  /** A drag past the frame stops at it, so that no tile is changed out of sight. */
  #cellUnder(event: PointerEvent): Cell {
    const { x, y } = pointIn(tileLayer, event);
    const { topLeft, bottomRight } = this.#parts.lens.inView;
    return {
      x: clamp(x, topLeft.x, bottomRight.x) / TILE,
      y: clamp(y, topLeft.y, bottomRight.y) / TILE,
    };
  }
}
