// A quick replay of the turns that only turn a tile. Each real turn copies the board
// and lists the wet cells, which is too slow for 100,000 turns of a large board.
import { MAX_MOVES } from "../_shared/limits.ts";
import { countMoves, moveAt } from "../_shared/log.ts";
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
  withTurns,
} from "./_grid.ts";
import { MOVES } from "./constants.ts";
import { afterTurns } from "./race.ts";
import type { Board, RaceState } from "./types.ts";

/** Plays on through a log. It stops before a turn that is illegal, clears the level or is the last. */
export function skipAhead(state: RaceState, log: string): RaceState {
  if (state.over) return state;
  const { board } = state;
  const channels = new Channels(board);
  const lastIndex = Math.min(countMoves(MOVES, log), MAX_MOVES) - 1;
  const cells: number[] = [];

  for (let index = state.totalMoves; index < lastIndex; index++) {
    const [x, y] = moveAt(MOVES, log, index);
    if (x >= board.width || y >= board.height) break;
    const cell = cellAt(board, { x, y });
    if (board.tiles[cell]!.kind === "blank") break;
    channels.turn(cell);
    if (channels.areJoined()) break;
    cells.push(cell);
  }
  const skipped = log.slice(
    state.log.length,
    state.log.length + cells.length * MOVES.width,
  );
  return afterTurns(state, withTurns(board, cells), skipped);
}

/** A board's channels, which are changed in place. */
class Channels {
  readonly #board: Board;
  /** By cell: the set of open sides. */
  readonly #open: number[];
  /** By cell: the neighbours that water can pass to. */
  readonly #links: number[][];
  /** By cell: the number of the latest flood to reach it. */
  readonly #floodedIn: number[];
  /** Room for a flood's cells, which is used again by the next. */
  readonly #wet: number[];
  #floods = 0;

  constructor(board: Board) {
    this.#board = board;
    this.#open = board.tiles.map(openings);
    this.#links = board.tiles.map((_, cell) => this.#linksOf(cell));
    this.#floodedIn = board.tiles.map(() => 0);
    this.#wet = board.tiles.map(() => 0);
  }

  turn(cell: number): void {
    this.#open[cell] = rotate(this.#open[cell]!, 1);
    const before = this.#links[cell]!;
    const after = this.#linksOf(cell);
    this.#links[cell] = after;
    for (const other of before) this.#links[other] = this.#linksOf(other);
    for (const other of after) this.#links[other] = this.#linksOf(other);
  }

  areJoined(): boolean {
    const { sluice, wheel } = this.#board;
    const sluiceCell = cellAt(this.#board, sluice);
    const wheelCell = cellAt(this.#board, wheel);
    return has(this.#open[sluiceCell]!, sideOf(sluice)) &&
      has(this.#open[wheelCell]!, sideOf(wheel)) &&
      this.#floodReaches(sluiceCell, wheelCell);
  }

  #floodReaches(source: number, goal: number): boolean {
    const flood = ++this.#floods;
    const links = this.#links, floodedIn = this.#floodedIn, wet = this.#wet;
    floodedIn[source] = flood;
    wet[0] = source;
    for (let done = 0, found = 1; done < found; done++) {
      for (const next of links[wet[done]!]!) {
        if (floodedIn[next] === flood) continue;
        floodedIn[next] = flood;
        wet[found++] = next;
      }
    }
    return floodedIn[goal] === flood;
  }

  #linksOf(cell: number): number[] {
    const links: number[] = [];
    for (let side = 0; side < SIDES.length; side++) {
      if (!has(this.#open[cell]!, side)) continue;
      const next = neighbour(this.#board, cell, side);
      if (next !== OFF_GRID && has(this.#open[next]!, opposite(side))) {
        links.push(next);
      }
    }
    return links;
  }
}
