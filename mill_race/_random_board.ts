// Lays boards out at random. Seeds depend on every draw here, and on their order.
import { range } from "../_shared/numbers.ts";
import { type Draw, pick } from "../_shared/random.ts";
import {
  cellAt,
  EAST,
  neighbour,
  NORTH,
  OFF_GRID,
  openings,
  opposite,
  sideOf,
  SIDES,
  type Size,
  SOUTH,
  turned,
  turnsToJoin,
  WEST,
} from "./_grid.ts";
import type { Inlet, Passage } from "./_walk.ts";
import type { Board, Gate, Tile, TileKind } from "./types.ts";

/** The percentage of decoys of each kind. The rest are blank. */
export interface Decoys {
  readonly straight: number;
  readonly bend: number;
  readonly tee: number;
}

/** A board without its tiles. */
export type Frame = Omit<Board, "tiles">;

/** Puts the sluice and the wheel on two different edges. */
export function drawFrame(draw: Draw, size: Size): Frame {
  const sluiceSide = draw(NORTH, WEST);
  const sluice = drawGate(draw, size, sluiceSide);
  const wheelSide = (sluiceSide + draw(1, SIDES.length - 1)) % SIDES.length;
  const wheel = drawGate(draw, size, wheelSide);
  return { width: size.width, height: size.height, sluice, wheel };
}

/** Lays decoys everywhere, and over them a channel that joins the gates. */
export function drawJoinedBoard(
  draw: Draw,
  frame: Frame,
  decoys: Decoys,
): Board {
  const { width, height, sluice, wheel } = frame;
  const tiles = range(width * height).map((): Tile => ({
    kind: drawKind(draw, decoys),
    rotation: 0,
  }));
  for (const { cell, entry, exit } of wander(draw, frame)) {
    const kind = exit === opposite(entry) ? "straight" : "bend";
    const unturned: Tile = { kind, rotation: 0 };
    tiles[cell] = turned(
      unturned,
      turnsToJoin(openings(unturned), entry, exit),
    );
  }
  return { width, height, tiles, sluice, wheel };
}

/** Turns every tile 0 to 3 times. */
export function scramble(draw: Draw, board: Board): Board {
  const tiles = board.tiles.map((tile) =>
    turned(tile, draw(0, SIDES.length - 1))
  );
  return { ...board, tiles };
}

function drawGate(draw: Draw, { width, height }: Size, side: number): Gate {
  if (side === NORTH || side === SOUTH) {
    return {
      x: draw(0, width - 1),
      y: side === NORTH ? 0 : height - 1,
      side: SIDES[side]!,
    };
  }
  return {
    x: side === EAST ? width - 1 : 0,
    y: draw(0, height - 1),
    side: SIDES[side]!,
  };
}

function drawKind(draw: Draw, { straight, bend, tee }: Decoys): TileKind {
  const roll = draw(0, 99);
  if (roll < straight) return "straight";
  if (roll < straight + bend) return "bend";
  if (roll < straight + bend + tee) return "tee";
  return "blank";
}

/** Wanders from the sluice to the wheel, and backs out of dead ends. */
function wander(draw: Draw, frame: Frame): Passage[] {
  const sides = range(SIDES.length);
  const passages: Passage[] = [];
  const visited = new Set([OFF_GRID]);
  let here: Inlet = {
    cell: cellAt(frame, frame.sluice),
    entry: sideOf(frame.sluice),
  };

  while (here.cell !== cellAt(frame, frame.wheel)) {
    const { cell, entry } = here;
    visited.add(cell);
    const exit = pick(
      draw,
      sides.filter((side) => !visited.has(neighbour(frame, cell, side))),
    );
    if (exit === undefined) {
      here = passages.pop()!;
    } else {
      passages.push({ cell, entry, exit });
      here = { cell: neighbour(frame, cell, exit), entry: opposite(exit) };
    }
  }
  return [...passages, { ...here, exit: sideOf(frame.wheel) }];
}
