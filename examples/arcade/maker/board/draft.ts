// A Mill Race draft. Making the board smaller only hides tiles, and growing it brings them back.
import type { Board, Gate, Side } from "@village-fete/games/mill-race";
import * as rules from "@village-fete/games/mill-race";
import { isWithin, type Limits } from "../numbers.ts";
import type { DraftKind, ImportResult } from "../types.ts";
import { glyphOf, GRASS, isGlyph, tileOf } from "./glyphs.ts";
import { type Cell, isSameCell, SIDES } from "./grid.ts";

export const BOARD_SIDES: Limits = { min: 2, max: 32 };

export const GATE_NAMES = ["sluice", "wheel"] as const;
export type GateName = typeof GATE_NAMES[number];

/** A gate's position, in a form that keeps it on its edge when the board is resized. */
export interface EdgePlace {
  readonly side: Side;
  /** The column or the row. */
  readonly along: number;
}

export interface BoardDraft {
  readonly width: number;
  readonly height: number;
  /** A glyph for each tile. Those beyond the board's size are hidden, and missing ones are grass. */
  readonly rows: readonly string[];
  readonly sluice: EdgePlace;
  readonly wheel: EdgePlace;
  /** As it was typed. */
  readonly allowedOverPar: string;
}

export const BOARD_DRAFTS: DraftKind<BoardDraft> = {
  game: "mill-race",
  example: () => ({
    width: 6,
    height: 5,
    rows: [
      ".┌─┘.┐",
      "─┘.│┌.",
      "│.┐┘.│",
      "└.│.┌─",
      ".┬└│┘.",
    ],
    sluice: { side: "west", along: 1 },
    wheel: { side: "east", along: 3 },
    allowedOverPar: String(rules.ALLOWED_OVER_PAR),
  }),
  isDraft(value): value is BoardDraft {
    const { width, height, rows, sluice, wheel, allowedOverPar } = Object(
      value,
    );
    return isWithin(width, BOARD_SIDES) && isWithin(height, BOARD_SIDES) &&
      Array.isArray(rows) && rows.every(isRow) &&
      isEdgePlace(sluice) && isEdgePlace(wheel) &&
      typeof allowedOverPar === "string";
  },
  fromCode(code, draft): ImportResult<BoardDraft> {
    const loaded = rules.load(code);
    if (!loaded.ok) return loaded;
    const { board, firstBoard, allowedOverPar = rules.ALLOWED_OVER_PAR } =
      rules.restart(loaded.state).state;
    return {
      ok: true,
      draft: {
        ...withBoard(draft, board),
        allowedOverPar: String(allowedOverPar),
      },
      noun: firstBoard ? "level" : "first board",
    };
  },
};

function isRow(value: unknown): boolean {
  return typeof value === "string" && [...value].every(isGlyph);
}

function isEdgePlace(value: unknown): boolean {
  const { side, along } = Object(value);
  return SIDES.includes(side) &&
    isWithin(along, { min: 0, max: BOARD_SIDES.max - 1 });
}

/** Every cell, in the same order as a board's tiles. */
export function cellsOf({ width, height }: BoardDraft): Cell[] {
  return Array.from(
    { length: width * height },
    (_, index) => ({ x: index % width, y: Math.floor(index / width) }),
  );
}

export function nearestCell({ width, height }: BoardDraft, to: Cell): Cell {
  return {
    x: Math.min(Math.max(Math.round(to.x), 0), width - 1),
    y: Math.min(Math.max(Math.round(to.y), 0), height - 1),
  };
}

/** How many tiles a point is from the outermost tiles on one side. It is negative beyond them. */
export function distanceTo(
  side: Side,
  draft: BoardDraft,
  { x, y }: Cell,
): number {
  const distances: Record<Side, number> = {
    north: y,
    east: draft.width - 1 - x,
    south: draft.height - 1 - y,
    west: x,
  };
  return distances[side];
}

/** Whether a point is past one edge of the board. */
export function isBeyond(draft: BoardDraft, point: Cell, side: Side): boolean {
  return distanceTo(side, draft, point) < -0.5;
}

export function isOnBoard(draft: BoardDraft, point: Cell): boolean {
  return !SIDES.some((side) => isBeyond(draft, point, side));
}

export function glyphAt({ rows }: BoardDraft, { x, y }: Cell): string {
  return rows[y]?.[x] ?? GRASS;
}

export function withGlyphs(
  draft: BoardDraft,
  cells: readonly Cell[],
  glyphFor: (cell: Cell, index: number) => string,
): BoardDraft {
  const rows = [...draft.rows];
  for (const [index, cell] of cells.entries()) {
    const glyph = glyphFor(cell, index);
    const { x, y } = cell;
    if (glyph === (rows[y]?.[x] ?? GRASS)) continue;
    while (rows.length <= y) rows.push("");
    const row = rows[y]!.padEnd(x, GRASS);
    rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
  }
  return { ...draft, rows };
}

export function gateAt(draft: BoardDraft, { side, along }: EdgePlace): Gate {
  const places: Record<Side, Cell> = {
    north: { x: along, y: 0 },
    east: { x: draft.width - 1, y: along },
    south: { x: along, y: draft.height - 1 },
    west: { x: 0, y: along },
  };
  return { ...nearestCell(draft, places[side]), side };
}

/** Which gate, if any, is drawn at a point outside the board. */
export function gateNamedAt(
  draft: BoardDraft,
  point: Cell,
): GateName | undefined {
  return GATE_NAMES.find((name) => {
    const gate = gateAt(draft, draft[name]);
    return isBeyond(draft, point, gate.side) &&
      isSameCell(gate, nearestCell(draft, point));
  });
}

export function edgePlaceOf({ x, y, side }: Gate): EdgePlace {
  return { side, along: side === "north" || side === "south" ? x : y };
}

export function boardOf(draft: BoardDraft): Board {
  return {
    width: draft.width,
    height: draft.height,
    tiles: cellsOf(draft).map((cell) => tileOf(glyphAt(draft, cell))),
    sluice: gateAt(draft, draft.sluice),
    wheel: gateAt(draft, draft.wheel),
  };
}

/** Copies in a board's size, tiles and gates. */
export function withBoard(draft: BoardDraft, board: Board): BoardDraft {
  const empty = {
    ...draft,
    width: board.width,
    height: board.height,
    rows: [],
    sluice: edgePlaceOf(board.sluice),
    wheel: edgePlaceOf(board.wheel),
  };
  return withGlyphs(
    empty,
    cellsOf(empty),
    (_, index) => glyphOf(board.tiles[index]!),
  );
}
