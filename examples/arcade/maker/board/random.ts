// The random changes to a whole board: scrambling it, adding decoys and generating a new one.
import type { Board } from "@village-fete/games/mill-race";
import * as rules from "@village-fete/games/mill-race";
import {
  type BoardDraft,
  boardOf,
  cellsOf,
  glyphAt,
  withBoard,
  withGlyphs,
} from "./draft.ts";
import { GRASS, turned } from "./glyphs.ts";
import { isSameCell, SIDES } from "./grid.ts";

/** Each decoy is one of these glyphs. Tees are rare because they make short cuts. */
const DECOYS = "│││└└└└├" + GRASS;

export function isJoined(board: Board): boolean {
  const { wheel, tiles, width } = board;
  return rules.flow({ board }).some((cell) => isSameCell(cell, wheel)) &&
    rules.openSides(tiles[wheel.y * width + wheel.x]!).includes(wheel.side);
}

/** Turns every tile at random, and tries again if the water still reaches the wheel. */
export function scrambled(draft: BoardDraft): BoardDraft {
  while (true) {
    const next = withGlyphs(
      draft,
      cellsOf(draft),
      (cell) => turnedAtRandom(glyphAt(draft, cell)),
    );
    if (!isJoined(boardOf(next))) return next;
  }
}

/** Hides the route, by laying stray channels on most of the grass. */
export function withDecoys(draft: BoardDraft): BoardDraft {
  const grass = cellsOf(draft).filter((cell) => glyphAt(draft, cell) === GRASS);
  return withGlyphs(
    draft,
    grass,
    () => turnedAtRandom(DECOYS[randomBelow(DECOYS.length)]!),
  );
}

export function withRandomBoard(draft: BoardDraft): BoardDraft {
  const { width, height } = draft;
  return withBoard(
    draft,
    rules.generateLevel(String(Math.random()), { width, height }),
  );
}

function turnedAtRandom(glyph: string): string {
  return turned(glyph, randomBelow(SIDES.length));
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}
