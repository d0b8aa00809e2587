// The boards of the classic levels. Seeds depend on every draw here, and on their order.
import { seededDraw } from "../_shared/random.ts";
import { NO_SEED } from "../_shared/seed.ts";
import { withTurns } from "./_grid.ts";
import {
  type Decoys,
  drawFrame,
  drawJoinedBoard,
  scramble,
} from "./_random_board.ts";
import { cellsToTurn, findRoute } from "./_route.ts";
import { ID, LEVELS } from "./constants.ts";
import type { Board } from "./types.ts";

const DECOYS_BY_LEVEL: readonly Decoys[] = [
  { straight: 35, bend: 40, tee: 5 },
  { straight: 35, bend: 40, tee: 10 },
  { straight: 30, bend: 40, tee: 15 },
  { straight: 30, bend: 40, tee: 15 },
  { straight: 30, bend: 45, tee: 15 },
];

const MAX_ATTEMPTS = 100;

/** Lays out a level's board, which needs exactly par turns. `laid` is that board before it was scrambled. */
export function drawClassicBoard(
  seed: string,
  level: number,
  maxAttempts: number = MAX_ATTEMPTS,
): { board: Board; laid: Board } {
  const { par, ...size } = LEVELS[level - 1]!;
  const draw = seededDraw(ID, seed, level);
  for (let attempt = 0; attempt < maxAttempts; attempt++) {
    const laid = drawJoinedBoard(
      draw,
      drawFrame(draw, size),
      DECOYS_BY_LEVEL[level - 1]!,
    );
    const scrambled = scramble(draw, laid);
    const cells = cellsToTurn(scrambled, findRoute(scrambled, Infinity).route!);
    if (cells.length < par) continue;
    // Each of these turns takes exactly one off the fewest. Those nearest the wheel
    // are made for the player, so that the water does not start half way there.
    return { board: withTurns(scrambled, cells.slice(par)), laid };
  }
  // No player can use this seed, and a test shows that it gives a board at every level.
  return drawClassicBoard(NO_SEED, level);
}
