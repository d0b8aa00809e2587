// Checks what an own level states, and copies it so that later changes cannot reach a state.
import { checkObject, checkWhole } from "../_shared/checks.ts";
import {
  badTextError,
  cannotUseError,
  outOfRangeError,
  wrongTypeError,
} from "../_shared/errors.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import {
  cellAt,
  coordinates,
  neighbour,
  OFF_GRID,
  sideOf,
  SIDES,
  type Size,
  TILE_KINDS,
} from "./_grid.ts";
import { ALLOWED_OVER_PAR } from "./constants.ts";
import type { Board, Gate, Tile } from "./types.ts";

const MIN_SIDE = 2;
const MAX_SIDE = 32;

/** Checks a board's width and height. */
export function checkSize({ width, height }: Size): Size {
  return {
    width: checkWhole("width", width, MIN_SIDE, MAX_SIDE),
    height: checkWhole("height", height, MIN_SIDE, MAX_SIDE),
  };
}

/** Checks the turns over par that still win. */
export function checkAllowance(
  allowedOverPar: number = ALLOWED_OVER_PAR,
): number {
  return checkWhole("turns allowed over par", allowedOverPar, 0, MAX_MOVES);
}

/** Checks every part of a board, but not whether it can be joined. */
export function checkBoard(board: Board): Board {
  const size = checkSize(board);
  const tiles = checkTiles(size, board.tiles);
  const sluice = checkGate("sluice", size, board.sluice);
  const wheel = checkGate("wheel", size, board.wheel);
  if (
    cellAt(size, sluice) === cellAt(size, wheel) && sluice.side === wheel.side
  ) {
    throw cannotUseError(
      "this board",
      "the sluice and the wheel are in the same place. Move one of them",
    );
  }
  return { ...size, tiles, sluice, wheel };
}

function checkTiles(size: Size, tiles: readonly Tile[]): Tile[] {
  const length = size.width * size.height;
  const wanted =
    `a list of ${length}, for ${size.height} rows of ${size.width}`;
  if (!Array.isArray(tiles)) throw wrongTypeError("tiles", tiles, wanted);
  if (tiles.length !== length) throw outOfRangeError("tiles", tiles, wanted);

  return Array.from(tiles, (tile: Tile, cell) => {
    const [x, y] = coordinates(size, cell);
    const name = `tile at column ${x}, row ${y}`;
    const { kind, rotation } = checkObject(name, tile);
    if (!TILE_KINDS.includes(kind)) {
      throw badTextError(
        `kind of the ${name}`,
        kind,
        `one of ${TILE_KINDS.join(", ")}`,
      );
    }
    return {
      kind,
      rotation: checkWhole(
        `rotation of the ${name}`,
        rotation,
        0,
        SIDES.length - 1,
      ),
    };
  });
}

function checkGate(name: string, size: Size, given: Gate): Gate {
  const { x, y, side } = checkObject(name, given);
  const gate = {
    x: checkWhole(`${name}'s column`, x, 0, size.width - 1),
    y: checkWhole(`${name}'s row`, y, 0, size.height - 1),
    side,
  };
  if (!SIDES.includes(side)) {
    throw badTextError(`${name}'s side`, side, `one of ${SIDES.join(", ")}`);
  }
  if (neighbour(size, cellAt(size, gate), sideOf(gate)) !== OFF_GRID) {
    throw cannotUseError(
      `the ${side} side of column ${gate.x}, row ${gate.y} for the ${name}`,
      "it must be on the outer edge of the board",
    );
  }
  return gate;
}
