// Lays out boards. Every draw and its order is part of rules version 1.
import { type Draw, pick, seededDraw } from "../_shared/random.ts";
import {
  locate,
  neighbour,
  OFF_GRID,
  openings,
  opposite,
  SIDES,
  turned,
  turnsToJoin,
} from "./_grid.ts";
import { fewestTurns } from "./_route.ts";
import { ID, LEVELS } from "./constants.ts";
import type { Board, Gate, Tile } from "./types.ts";

/** By level, where straights, bends and tees end in a percentage roll. The rest are blank. */
const DECOYS = [[35, 75, 80], [35, 75, 85], [30, 70, 85], [30, 70, 85], [
  30,
  75,
  90,
]] as const;

const MAX_ATTEMPTS = 100;

/** Nobody else can use this seed, and a test shows that it gives a board at every level. */
const FALLBACK_SEED = "";

/** Lays out a level's board, which needs exactly par turns, and gives it as first laid too. */
export function layOut(
  seed: string,
  level: number,
  attempts = MAX_ATTEMPTS,
): { board: Board; laid: Board } {
  const { par } = LEVELS[level - 1]!;
  const draw = seededDraw(ID, seed, level);
  while (attempts--) {
    const laid = layJoined(draw, level);
    const tiles = laid.tiles.map((tile) => turned(tile, draw(0, 3)));
    const board = { ...laid, tiles };
    const turns = fewestTurns(board);
    // Each best turn takes exactly one off the fewest. Those nearest the wheel
    // are made, so that the water does not start half way there.
    for (const cell of turns.slice(par)) tiles[cell] = turned(tiles[cell]!, 1);
    if (turns.length >= par) return { board, laid };
  }
  return layOut(FALLBACK_SEED, level);
}

/** Lays decoys everywhere, and over them a channel that joins gates on two different edges. */
function layJoined(draw: Draw, level: number): Board {
  const { width, height } = LEVELS[level - 1]!;
  const [straights, bends, tees] = DECOYS[level - 1]!;
  const drawGate = (side: number): Gate => ({
    x: side === 3 ? 0 : side === 1 ? width - 1 : draw(0, width - 1),
    y: side === 0 ? 0 : side === 2 ? height - 1 : draw(0, height - 1),
    side: SIDES[side]!,
  });
  const sluiceSide = draw(0, 3);
  const sluice = drawGate(sluiceSide);
  const wheel = drawGate((sluiceSide + draw(1, 3)) % 4);
  const tiles = Array(width * height).fill(0).map((): Tile => {
    const roll = draw(0, 99);
    const kind = roll < straights
      ? "straight"
      : roll < bends
      ? "bend"
      : roll < tees
      ? "tee"
      : "blank";
    return { kind, rotation: 0 };
  });
  const board = { width, height, tiles, sluice, wheel };
  const [wheelCell, wheelSide] = locate(board, wheel);
  const visited = new Set([OFF_GRID]);

  // Wanders from a cell to the wheel, backing out of dead ends.
  function wander(cell: number, entry: number): boolean {
    visited.add(cell);
    const exit = cell === wheelCell ? wheelSide : pick(
      draw,
      [0, 1, 2, 3].filter((side) => !visited.has(neighbour(board, cell, side))),
    );
    if (exit === undefined) return false;
    if (
      cell !== wheelCell &&
      !wander(neighbour(board, cell, exit), opposite(exit))
    ) return wander(cell, entry);
    const tile: Tile = {
      kind: exit === opposite(entry) ? "straight" : "bend",
      rotation: 0,
    };
    tiles[cell] = turned(tile, turnsToJoin(openings(tile), entry, exit));
    return true;
  }

  wander(...locate(board, sluice));
  return board;
}
