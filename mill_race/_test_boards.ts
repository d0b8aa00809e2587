// Boards drawn as text, for tests.
import {
  type Board,
  type Gate,
  type RaceState,
  start,
  type Tile,
} from "./mod.ts";

// Each kind's pictures, by rotation.
const PICTURES = {
  straight: "│─",
  bend: "└┌┐┘",
  tee: "├┬┤┴",
  blank: "·",
} as const;

function tileOf(picture: string): Tile {
  const [kind, pictures] = Object.entries(PICTURES).find(([, pictures]) =>
    pictures.includes(picture)
  )!;
  return { kind: kind as Tile["kind"], rotation: pictures.indexOf(picture) };
}

/** Reads a board from rows of box-drawing characters. */
export function boardOf(rows: string[], sluice: Gate, wheel: Gate): Board {
  const tiles = [...rows.join("")].map(tileOf);
  return {
    width: tiles.length / rows.length,
    height: rows.length,
    tiles,
    sluice,
    wheel,
  };
}

/** A fresh game on a board with the sluice at its top left and the wheel at its bottom right. */
export function gameOn(rows: string[], level = 1): RaceState {
  const wheel: Gate = {
    x: rows[0]!.length - 1,
    y: rows.length - 1,
    side: "east",
  };
  return {
    ...start("fete", level),
    board: boardOf(rows, { x: 0, y: 0, side: "west" }, wheel),
  };
}
