// One use of a tool, from press to release. It changes the draft as it moves, and is a single Undo step.
import type { Drafts } from "../drafts.ts";
import { type BoardDraft, isOnBoard, nearestCell } from "./draft.ts";
import { type Cell, cellsOnTheWay, isSameCell } from "./grid.ts";
import type { Tool } from "./tools.ts";

export class ActiveStroke {
  readonly #drafts: Drafts<BoardDraft>;
  readonly #tool: Tool;
  readonly #before: BoardDraft;
  readonly #line: Cell[];
  /** The draft that this stroke last made. If the draft is any other, Undo or another tab has changed it. */
  #after: BoardDraft;
  #point: Cell;
  #isTap: boolean;

  constructor(drafts: Drafts<BoardDraft>, tool: Tool, point: Cell) {
    this.#drafts = drafts;
    this.#tool = tool;
    this.#before = this.#after = drafts.draft;
    this.#point = point;
    this.#isTap = isOnBoard(drafts.draft, point);
    this.#line = [nearestCell(drafts.draft, point)];
  }

  get cell(): Cell {
    return this.#line.at(-1)!;
  }

  get isInterrupted(): boolean {
    return this.#drafts.draft !== this.#after;
  }

  moveTo(point: Cell): void {
    this.#point = point;
    const cells = cellsOnTheWay(this.cell, nearestCell(this.#before, point));
    for (const cell of cells) {
      const previous = this.#line.at(-2);
      if (this.#tool.erasesOnReturn && previous && isSameCell(cell, previous)) {
        this.#line.pop();
      } else this.#line.push(cell);
      this.#isTap = false;
    }
    if (cells.length > 0) this.apply();
  }

  /** A tap does nothing until this is called, since it may yet become a drag. */
  apply(): void {
    this.#changeTo(this.#tool.apply({
      draft: this.#before,
      line: this.#line,
      point: this.#point,
      isTap: this.#isTap,
    }));
  }

  cancel(): void {
    this.#changeTo(this.#before);
  }

  #changeTo(draft: BoardDraft): void {
    if (this.isInterrupted) return;
    this.#drafts.change(draft, this);
    this.#after = this.#drafts.draft;
  }
}
