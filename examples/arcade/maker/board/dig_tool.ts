// Lays a joined channel along a line of cells.
import type { Side } from "@village-fete/games/mill-race";
import {
  type BoardDraft,
  GATE_NAMES,
  gateAt,
  glyphAt,
  isOnBoard,
  withGlyphs,
} from "./draft.ts";
import { glyphOpenTo, sidesOf } from "./glyphs.ts";
import { beside, type Cell, isSameCell, SIDES, sideTowards } from "./grid.ts";

/** A tee has the most open sides, since there is no crossroads tile. */
const MAX_OPEN_SIDES = 3;

/** The channel opens to any gate that it passes, and its ends join what is there already. */
export function dig(draft: BoardDraft, line: readonly Cell[]): BoardDraft {
  return withGlyphs(draft, line, (cell) => {
    const isEnd = isSameCell(cell, line[0]!) || isSameCell(cell, line.at(-1)!);
    const sides = new Set([
      ...sidesAlong(line, cell).reverse(),
      ...gateSides(draft, cell),
      ...isEnd ? joinedSides(draft, cell) : [],
    ]);
    return glyphOpenTo([...sides].slice(0, MAX_OPEN_SIDES));
  });
}

/** Each side by which the line enters or leaves a cell, in order. */
function sidesAlong(line: readonly Cell[], cell: Cell): Side[] {
  const sides: Side[] = [];
  for (const [index, visited] of line.entries()) {
    if (!isSameCell(visited, cell)) continue;
    for (const next of [line[index - 1], line[index + 1]]) {
      if (next) sides.push(sideTowards(cell, next));
    }
  }
  return sides;
}

function gateSides(draft: BoardDraft, cell: Cell): Side[] {
  return GATE_NAMES.map((name) => gateAt(draft, draft[name]))
    .filter((gate) => isSameCell(gate, cell))
    .map(({ side }) => side);
}

/** The sides on which a cell and its neighbour are open to each other. */
function joinedSides(draft: BoardDraft, cell: Cell): Side[] {
  const opens = (from: Cell, to: Cell): boolean =>
    sidesOf(glyphAt(draft, from)).includes(sideTowards(from, to));
  return SIDES.filter((side) => {
    const next = beside(cell, side);
    return isOnBoard(draft, next) && opens(cell, next) && opens(next, cell);
  });
}
