// Draws a board in box-drawing characters, three to a tile.
import { range } from "../_shared/numbers.ts";
import { cellAt, EAST, has, openings, WEST } from "./_grid.ts";
import { wetCells } from "./_water.ts";
import type { Board, Gate, Side, Tile, TileKind } from "./types.ts";

/** The characters for one kind of line. */
interface Lines {
  /** Each kind's centre, by rotation. */
  readonly centres: Readonly<Record<TileKind, string>>;
  /** What leads from the centre to the west or the east. */
  readonly arm: string;
}

const DRY: Lines = {
  centres: { straight: "│─│─", bend: "└┌┐┘", tee: "├┬┤┴", blank: "····" },
  arm: "─",
};
const WET: Lines = {
  centres: { straight: "║═║═", bend: "╚╔╗╝", tee: "╠╦╣╩", blank: "····" },
  arm: "═",
};

const NO_GATE = "   ";

/** The lines of a board's picture, with its columns and rows numbered. */
export function pictureOf(board: Board): string[] {
  const { width, height, tiles } = board;
  const wet = new Set(wetCells(board).map((cell) => cellAt(board, cell)));
  const labelWidth = String(height - 1).length;
  const margin = " ".repeat(labelWidth) + NO_GATE;
  const across = (draw: (x: number) => string): string =>
    range(width).map(draw).join("");

  function row(y: number): string {
    const drawn = across((x) => {
      const cell = cellAt(board, { x, y });
      return drawTile(tiles[cell]!, wet.has(cell) ? WET : DRY);
    });
    return String(y).padStart(labelWidth) + drawGate(board, 0, y, "west") +
      drawn + drawGate(board, width - 1, y, "east");
  }

  return [
    margin + across((x) => `${String(x).padStart(2)} `),
    margin + across((x) => drawGate(board, x, 0, "north")),
    ...range(height).map(row),
    margin + across((x) => drawGate(board, x, height - 1, "south")),
  ];
}

function drawTile(tile: Tile, { centres, arm }: Lines): string {
  const armTo = (side: number): string => has(openings(tile), side) ? arm : " ";
  return armTo(WEST) + centres[tile.kind][tile.rotation] + armTo(EAST);
}

function drawGate(
  { sluice, wheel }: Board,
  x: number,
  y: number,
  side: Side,
): string {
  const isHere = (gate: Gate): boolean =>
    gate.x === x && gate.y === y && gate.side === side;
  if (isHere(sluice)) return " S ";
  return isHere(wheel) ? " W " : NO_GATE;
}
