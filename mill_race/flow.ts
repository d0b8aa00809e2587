import { checkWhole, reject } from "../_shared/checks.ts";
import {
  coordinates,
  isOpen,
  locate,
  neighbour,
  openings,
  opposite,
  SIDES,
} from "./_grid.ts";
import type { Board, Side, Tile, WetCell } from "./types.ts";

/**
 * Lists the sides that a tile's channel reaches.
 *
 * @example A bend, turned once
 * ```ts
 * import { openSides } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(openSides({ kind: "bend", rotation: 1 }), ["east", "south"]);
 * ```
 *
 * @param tile A tile of a board.
 * @returns The sides, clockwise from north.
 */
export function openSides(tile: Tile): Side[] {
  checkWhole("tile's rotation", tile?.rotation, 0, 3);
  return SIDES.filter((_, side) => isOpen(tile, side));
}

/**
 * Follows the water from the sluice. It passes between two tiles that open
 * towards each other, and open ends do not leak.
 *
 * @example Water stops at a break
 * ```ts
 * import { type Board, flow } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const board: Board = {
 *   width: 2,
 *   height: 1,
 *   tiles: [{ kind: "straight", rotation: 1 }, { kind: "straight", rotation: 0 }],
 *   sluice: { x: 0, y: 0, side: "west" },
 *   wheel: { x: 1, y: 0, side: "east" },
 * };
 * assertEquals(flow({ board }), [{ x: 0, y: 0, depth: 0, from: "west" }]);
 * ```
 *
 * @param holder Anything with a `board`: a state, or a `level-cleared` event.
 * @returns The wet cells, in the order that the water arrives.
 */
export function flow(holder: { readonly board: Board }): WetCell[] {
  const board = holder?.board ??
    reject("state", holder, "an object with a board");
  const wet: WetCell[] = [];
  const dry = board.tiles.map(openings);
  const arrivals: [cell: number, entry: number, depth: number][] = [[
    ...locate(board, board.sluice),
    0,
  ]];
  for (const [cell, entry, depth] of arrivals) {
    const open = dry[cell];
    if (!open || !(open & 1 << entry)) continue;
    dry[cell] = 0;
    const [x, y] = coordinates(board, cell);
    wet.push({ x, y, depth, from: SIDES[entry]! });
    for (let exit = 0; exit < 4; exit++) {
      if (open & 1 << exit) {
        arrivals.push([
          neighbour(board, cell, exit),
          opposite(exit),
          depth + 1,
        ]);
      }
    }
  }
  return wet;
}

/** Whether the water runs out of the wheel's cell and onto the wheel. */
export function drivesWheel(board: Board, wet: readonly WetCell[]): boolean {
  const [cell, side] = locate(board, board.wheel);
  return isOpen(board.tiles[cell]!, side) &&
    wet.some(({ x, y }) => y * board.width + x === cell);
}
