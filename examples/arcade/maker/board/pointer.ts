// The board by mouse or finger.

import { TILE } from "../../../../elements/mill_race/tile.ts";
import { pointIn } from "../../../../elements/_shared/dom.ts";
import { find } from "../../shell/page.ts";
import { clamp } from "../../../../elements/_shared/motion.ts";
import { boardOf, GATE_NAMES, gateAt, nearestCell } from "./draft.ts";
import type { Easel } from "./easel.ts";
import { beside, type Cell, isSameCell } from "./grid.ts";
import { frameBoard } from "./looking.ts";
import { meadow, tileLayer } from "./picture.ts";
import { Stroking } from "./strokes.ts";
import { GATE_TOOLS, PAN_TOOL, type Tool } from "./tools.ts";

export class BoardPointer {
  readonly #easel: Easel;
  #held: { pointerId: number; stroking: Stroking } | undefined;

  /** Whether the last press was a tool's, which the lens must not also pan or zoom by. */
  #tookPress = false;

  constructor(easel: Easel) {
    this.#easel = easel;
    meadow.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.#held?.pointerId) return;
      this.#held.stroking.moveTo(this.#cellUnder(event));
    });
    addEventListener("pointerup", ({ pointerId }) => {
      if (pointerId !== this.#held?.pointerId) return;
      this.#held.stroking.apply();
      this.#release();
    });
    find("#scene", HTMLElement).addEventListener("click", (event) => {
      if (this.#tookPress && event.detail > 0) event.stopPropagation();
    }, { capture: true });
    // Otherwise a quick stroke counts as a fling, which swallows the next tap.
    meadow.addEventListener("touchmove", (event) => {
      if (this.#held && event.cancelable) event.preventDefault();
    }, { passive: false });
    addEventListener("pointercancel", () => this.#cancel());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#cancel();
    });
  }

  /** Makes room for the gates, but never moves the board from under a pointer. */
  reframe(): void {
    if (this.#held) return;
    frameBoard(this.#easel.lens, boardOf(this.#easel.drafts.draft));
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) return this.#cancel();
    const point = this.#cellUnder(event);
    const isOnRuler = event.target instanceof Element &&
      event.target.closest("#rulers .pinned");
    const tool = isOnRuler ? undefined : this.#toolAt(point);
    // The lens has a finger's tap on tiles too small to be sure of, and zooms in.
    const isBlind = event.pointerType === "touch" &&
      !this.#easel.lens.isTappable;
    this.#tookPress = event.button === 0 && !!tool && !isBlind;
    if (!tool || !this.#tookPress) return;
    event.stopPropagation();
    const stroking = new Stroking(this.#easel.drafts, tool, point);
    this.#held = { pointerId: event.pointerId, stroking };
  }

  /** A gate can be dragged whatever is in hand. Otherwise only the gates' tools work off the board. */
  #toolAt(point: Cell): Tool | undefined {
    const { drafts: { draft }, toolbox: { tool } } = this.#easel;
    if (tool === PAN_TOOL) return undefined;
    const cell = { x: Math.round(point.x), y: Math.round(point.y) };
    if (isSameCell(cell, nearestCell(draft, cell))) return tool;
    const grabbed = GATE_NAMES.find((name) => {
      const gate = gateAt(draft, draft[name]);
      return isSameCell(cell, beside(gate, gate.side));
    });
    if (grabbed) return GATE_TOOLS[grabbed];
    return Object.values(GATE_TOOLS).includes(tool) ? tool : undefined;
  }

  #cancel(): void {
    if (!this.#held) return;
    this.#held.stroking.cancel();
    this.#release();
  }

  #release(): void {
    this.#held = undefined;
    this.reframe();
  }

  /** A drag past the frame stops at it, so that no tile is changed out of sight. */
  #cellUnder(event: PointerEvent): Cell {
    const { x, y } = pointIn(tileLayer, event);
    const { topLeft, bottomRight } = this.#easel.lens.inView;
    return {
      x: clamp(x, topLeft.x, bottomRight.x) / TILE,
      y: clamp(y, topLeft.y, bottomRight.y) / TILE,
    };
  }
}
