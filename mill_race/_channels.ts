import {
  cellAt,
  has,
  neighbour,
  OFF_GRID,
  openings,
  opposite,
  rotate,
  sideOf,
  SIDES,
} from "./_grid.ts";
import type { Board } from "./types.ts";

/** A board's channels, turned in place, for asking quickly and often whether they are joined. */
export class Channels {
  readonly #board: Board;
  /** By cell: the set of open sides. */
  readonly #open: number[];
  /** By cell and then by side: the cell that water passes to, or the same cell if it cannot pass. */
  readonly #leadsTo: Int32Array;
  /** By cell: the number of the latest flood to reach it. */
  readonly #floodedIn: Int32Array;
  /** Room for the cells that a flood has still to spread from. */
  readonly #pending: Int32Array;
  #floods = 0;

  constructor(board: Board) {
    const cells = board.tiles.length;
    this.#board = board;
    this.#open = board.tiles.map(openings);
    this.#leadsTo = new Int32Array(cells * SIDES.length);
    this.#floodedIn = new Int32Array(cells);
    this.#pending = new Int32Array(cells);
    for (let cell = 0; cell < cells; cell++) this.#link(cell);
  }

  /** Turns a tile a quarter clockwise. */
  turn(cell: number): void {
    this.#open[cell] = rotate(this.#open[cell]!, 1);
    this.#link(cell);
  }

  /** Whether water runs from the sluice onto the wheel. */
  areJoined(): boolean {
    const { sluice, wheel } = this.#board;
    const sluiceCell = cellAt(this.#board, sluice);
    const wheelCell = cellAt(this.#board, wheel);
    if (!has(this.#open[sluiceCell]!, sideOf(sluice))) return false;
    if (!has(this.#open[wheelCell]!, sideOf(wheel))) return false;
    const flood = ++this.#floods;
    this.#spread(flood, sluiceCell);
    return this.#floodedIn[wheelCell] === flood;
  }

  #spread(flood: number, source: number): void {
    const leadsTo = this.#leadsTo;
    const floodedIn = this.#floodedIn;
    const pending = this.#pending;
    const sides = SIDES.length;
    floodedIn[source] = flood;
    pending[0] = source;
    for (let done = 0, found = 1; done < found; done++) {
      const firstSide = pending[done]! * sides;
      for (let side = 0; side < sides; side++) {
        const next = leadsTo[firstSide + side]!;
        if (floodedIn[next] === flood) continue;
        floodedIn[next] = flood;
        pending[found++] = next;
      }
    }
  }

  /** Works out where water passes between a cell and each of its neighbours. */
  #link(cell: number): void {
    for (let side = 0; side < SIDES.length; side++) {
      const next = neighbour(this.#board, cell, side);
      const passes = next !== OFF_GRID && has(this.#open[cell]!, side) &&
        has(this.#open[next]!, opposite(side));
      this.#leadsTo[cell * SIDES.length + side] = passes ? next : cell;
      if (next !== OFF_GRID) {
        this.#leadsTo[next * SIDES.length + opposite(side)] = passes
          ? cell
          : next;
      }
    }
  }
}
