// The column and row numbers that hints and the narration go by.
import type { Board, Side } from "@village-fete/games/mill-race";
import { svg } from "../shell/dom.ts";
import { TILE } from "./tile.ts";

/** The room that a ruler takes beside the board. */
export const RULER = 50;

const FROM_CENTRE = TILE / 2 + RULER / 2 + 3;

/** The sides that have the rulers: north and west, unless the wheel is in the way. */
export function ruledSides({ wheel }: Board): Side[] {
  return [
    wheel.side === "north" ? "south" : "north",
    wheel.side === "west" ? "east" : "west",
  ];
}

export function drawRulers(board: Board): SVGElement[] {
  const { width, height } = board;
  const sides = ruledSides(board);
  const beyond = (tiles: number): number => (tiles - 1) * TILE + FROM_CENTRE;
  const y = sides.includes("north") ? -FROM_CENTRE : beyond(height);
  const x = sides.includes("west") ? -FROM_CENTRE : beyond(width);
  const numbered = (length: number): number[] => [...Array(length).keys()];
  return [
    ...numbered(width).map((column) =>
      svg("text", { class: "column", x: column * TILE, y }, String(column))
    ),
    ...numbered(height).map((row) =>
      svg("text", { class: "row", x, y: row * TILE }, String(row))
    ),
  ];
}
