// Boards drawn as text, for tests.
import { accepted } from "../../_shared/testing/results.ts";
import {
  type Board,
  createLevel,
  type Gate,
  legalMoves,
  playAll,
  type RaceState,
  review,
  start,
  type Tile,
} from "../mod.ts";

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

/** Writes a board's tiles as `boardOf` reads them. */
export function rowsOf({ width, tiles }: Board): string[] {
  const pictures = tiles.map(({ kind, rotation }) =>
    PICTURES[kind][rotation % PICTURES[kind].length]
  );
  return pictures.join("").match(new RegExp(`.{${width}}`, "g"))!;
}

/** A board with the sluice at its top left and the wheel at its bottom right. */
export function cornerToCorner(rows: string[]): Board {
  const wheel: Gate = {
    x: rows[0]!.length - 1,
    y: rows.length - 1,
    side: "east",
  };
  return boardOf(rows, { x: 0, y: 0, side: "west" }, wheel);
}

/** A fresh game on such a board. */
export function gameOn(rows: string[], allowedOverPar?: number): RaceState {
  return start(createLevel({ ...cornerToCorner(rows), allowedOverPar })!);
}

/** Spends turns on a tile that makes no difference to the best route. */
export function waste(turns: number, state: RaceState): RaceState {
  const idle = legalMoves(state).find((move) => {
    const { mistakes } = review(playAll(state, Array(4).fill(move)).state);
    const latest = mistakes.filter(({ index }) => index >= state.totalMoves);
    return latest.length === 4 && latest.every(({ cost }) => cost === 1);
  });
  return accepted(playAll(state, Array(turns).fill(idle))).state;
}
