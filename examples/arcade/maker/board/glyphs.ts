// A draft stores each tile as a glyph: one character that looks like the tile.
import type { Side, Tile, TileKind } from "@village-fete/games/mill-race";
import * as rules from "@village-fete/games/mill-race";

export const GRASS = ".";

/** Each kind's characters, by rotation. Stored drafts depend on them. */
const GLYPHS: Record<TileKind, string> = {
  straight: "│─",
  bend: "└┌┐┘",
  tee: "├┬┤┴",
  blank: GRASS,
};

const TILES = new Map<string, Tile>(
  Object.entries(GLYPHS).flatMap(([kind, glyphs]) =>
    [...glyphs].map((glyph, rotation) => [
      glyph,
      { kind: kind as TileKind, rotation },
    ])
  ),
);

export function isGlyph(character: string): boolean {
  return TILES.has(character);
}

export function tileOf(glyph: string): Tile {
  return TILES.get(glyph)!;
}

export function glyphOf({ kind, rotation }: Tile): string {
  return GLYPHS[kind][rotation % GLYPHS[kind].length]!;
}

export function sidesOf(glyph: string): Side[] {
  return rules.openSides(tileOf(glyph));
}

/** Rotates a glyph clockwise by quarter turns. */
export function turned(glyph: string, turns: number): string {
  const { kind, rotation } = tileOf(glyph);
  return glyphOf({ kind, rotation: rotation + turns });
}

/** The simplest tile that is open on all of the given sides, of which there are at most three. */
export function glyphOpenTo(sides: readonly Side[]): string {
  return [...TILES.keys()].find((glyph) =>
    sides.every((side) => sidesOf(glyph).includes(side))
  )!;
}
