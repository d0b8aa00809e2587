import { checkWhole } from "../_shared/checks.ts";
import { wrongTypeError } from "../_shared/errors.ts";
import { has, openings, SIDES } from "./_grid.ts";
import { wetCells } from "./_water.ts";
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
  checkWhole("tile's rotation", tile?.rotation, 0, SIDES.length - 1);
  return SIDES.filter((_, side) => has(openings(tile), side));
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
  if (!holder?.board) {
    throw wrongTypeError("state", holder, "an object with a board");
  }
  return wetCells(holder.board);
}
