// Boards of any size and par. Seeds depend on every draw here, and on their order.
import { type Draw, pick } from "../_shared/random.ts";
import {
  openings,
  type Size,
  turned,
  turnsToJoin,
  withTurns,
} from "./_grid.ts";
import {
  type Decoys,
  drawFrame,
  drawJoinedBoard,
  type Frame,
  scramble,
} from "./_random_board.ts";
import { cellsToTurn, findRoute, turnsFor } from "./_route.ts";
import type { Passage, Walk } from "./_walk.ts";
import type { Board } from "./types.ts";

const DECOYS: Decoys = { straight: 30, bend: 45, tee: 15 };

/** The search steps spent on boards with all of the decoys. */
const FULL_DECOY_STEPS = 40_000;

/** The further steps over which the decoys dwindle to none, which leaves fewer short cuts. */
const THINNING_STEPS = 400_000;

/** How often one board is made harder before it is thrown away. */
const MAX_RAISES = 12;

/** A board that takes more walks than this to solve is thrown away, so that hints stay quick. */
const MAX_WALKS = 30;

/** The search steps after which the generator gives up. */
const MAX_STEPS = 2_000_000;

const ONE_TURN_BACK = 3;

/** Lays out a board that needs exactly `par` turns, or gives up. */
export function drawBoardToPar(
  draw: Draw,
  size: Size,
  par: number,
): Board | undefined {
  let steps = 0;
  function solve(board: Board): Walk | undefined {
    const search = findRoute(board, MAX_WALKS * board.tiles.length);
    steps += search.steps;
    return search.finished ? search.route : undefined;
  }

  while (steps < MAX_STEPS) {
    let board = scramble(
      draw,
      drawJoinedBoard(draw, drawWideFrame(draw, size), decoysAfter(steps)),
    );
    let route = solve(board);
    for (
      let raises = 0;
      route && route.cost < par && raises < MAX_RAISES;
      raises++
    ) {
      board = raiseCost(draw, board, route, par - route.cost);
      route = solve(board);
    }
    if (route && route.cost > par) {
      board = lowerCost(draw, board, route, route.cost - par);
      route = solve(board);
    }
    if (route?.cost === par) return board;
  }
}

/** Draws gates that are at least half way across the board from each other. */
function drawWideFrame(draw: Draw, size: Size): Frame {
  const cornerToCorner = size.width - 1 + size.height - 1;
  while (true) {
    const frame = drawFrame(draw, size);
    const { sluice, wheel } = frame;
    const apart = Math.abs(sluice.x - wheel.x) + Math.abs(sluice.y - wheel.y);
    if (apart > cornerToCorner / 2) return frame;
  }
}

function decoysAfter(steps: number): Decoys {
  const thinned = Math.max(0, steps - FULL_DECOY_STEPS) / THINNING_STEPS;
  const share = Math.max(0, 1 - thinned);
  return {
    straight: DECOYS.straight * share,
    bend: DECOYS.bend * share,
    tee: DECOYS.tee * share,
  };
}

/** Turns tiles of the best route backwards, so that it costs more. Another route may then be the best. */
function raiseCost(
  draw: Draw,
  board: Board,
  route: Walk,
  turns: number,
): Board {
  const tiles = board.tiles.slice();
  const raised = { ...board, tiles };
  const canCostMore = (passage: Passage): boolean => {
    const { cell, entry, exit } = passage;
    const open = openings(turned(tiles[cell]!, ONE_TURN_BACK));
    return turnsToJoin(open, entry, exit) > turnsFor(raised, passage);
  };
  let candidates = route.passages.filter(canCostMore);
  for (let made = 0; made < turns && candidates.length > 0; made++) {
    const passage = pick(draw, candidates)!;
    tiles[passage.cell] = turned(tiles[passage.cell]!, ONE_TURN_BACK);
    if (!canCostMore(passage)) {
      candidates = candidates.filter((other) => other !== passage);
    }
  }
  return raised;
}

/** Makes some of the best route's turns for the player. Each takes exactly one off the fewest. */
function lowerCost(
  draw: Draw,
  board: Board,
  route: Walk,
  turns: number,
): Board {
  const needed = cellsToTurn(board, route);
  const made = Array.from(
    { length: turns },
    () => needed.splice(draw(0, needed.length - 1), 1)[0]!,
  );
  return withTurns(board, made);
}
