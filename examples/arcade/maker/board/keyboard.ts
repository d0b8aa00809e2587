// Keyboard input for the board. The arrows move, Space taps, and Shift with an arrow drags.
import type { Side } from "@village-fete/games/mill-race";
import { ui } from "../page.ts";
import { ActiveStroke } from "./active_stroke.ts";
import { GATE_NAMES, gateAt, nearestCell } from "./draft.ts";
import { beside, type Cell, isSameCell } from "./grid.ts";
import { drafts, picture, viewport } from "./parts.ts";
import { selectedTool, selectTool } from "./toolbox.ts";

const ARROWS: Record<string, Side> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

export function setUpKeyboard(): void {
  const tileLayer = ui.find<SVGGElement>("#tiles");
  let stroke: ActiveStroke | undefined;

  function begin(cell: Cell): ActiveStroke {
    return new ActiveStroke(drafts, selectedTool(), cell);
  }

  function tap(cell: Cell): void {
    begin(cell).apply();
    describe(cell);
  }

  function move(side: Side, { shiftKey }: KeyboardEvent): void {
    const next = nearestCell(drafts.draft, beside(picture.cursor, side));
    if (shiftKey) {
      if (!stroke || stroke.isInterrupted) stroke = begin(picture.cursor);
      stroke.moveTo(next);
    } else stroke = undefined;
    viewport.reveal(next);
    picture.moveCursor(next);
    picture.cursor.element.focus();
  }

  function describe(cell: Cell): void {
    const { draft } = drafts;
    const gates = GATE_NAMES
      .filter((name) => isSameCell(gateAt(draft, draft[name]), cell))
      .map((name) => `The ${name} is on its ${draft[name].side} side.`);
    picture.moveCursor(cell);
    const label = picture.cursor.element.getAttribute("aria-label");
    ui.messages.narrate(`${label}.`, gates.join(" "));
  }

  /** Returns whether the key was used. */
  function handleKey(event: KeyboardEvent): boolean {
    const { key, code, repeat } = event;
    const side = ARROWS[key];
    if (side) move(side, event);
    else if (key === " " || key === "Enter") {
      if (!repeat) tap(picture.cursor);
    } else {
      const digit = /^(?:Digit|Numpad)(?<digit>\d)$/.exec(code)?.groups?.digit;
      return selectTool(Number(digit));
    }
    return true;
  }

  tileLayer.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(event.key in ARROWS)) stroke = undefined;
    if (handleKey(event)) event.preventDefault();
  });
  tileLayer.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    if (stroke && !isSameCell(stroke.cell, cell)) stroke = undefined;
    picture.moveCursor(cell);
  });
  // A screen reader presses a tile with a click that no pointer made.
  tileLayer.addEventListener("click", (event) => {
    const cell = cellOf(event);
    const byPointer = event.detail > 0;
    if (cell && !byPointer) tap(cell);
  });
}

/** The tile that an event came from. */
function cellOf({ target }: Event): Cell | undefined {
  return picture.tiles.find(({ element }) => element.contains(target as Node));
}
