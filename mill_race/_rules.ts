// The rules of Mill Race.
import { isWhole } from "../_shared/checks.ts";
import { countMoves } from "../_shared/log.ts";
import { accept, type Ending, refuse } from "../_shared/moves.ts";
import { withoutMinusZero } from "../_shared/numbers.ts";
import { cellAt, coordinates, withTurns } from "./_grid.ts";
import { drivesWheel, wetCells } from "./_water.ts";
import * as words from "./_words.ts";
import { ID, MOVES } from "./constants.ts";
import type {
  Board,
  RaceEvent,
  RaceMove,
  RaceResult,
  RaceState,
} from "./types.ts";

/** One level of a puzzle. */
export interface Stage {
  readonly board: Board;
  /** The fewest turns that bring water to the wheel. */
  readonly par: number;
}

/** The boards to clear, one after another, and how the game is judged. */
export interface RacePuzzle {
  /** The fields by which a state remembers this puzzle. */
  readonly origin: Pick<
    RaceState,
    "seed" | "firstLevel" | "allowedOverPar" | "firstBoard"
  >;
  readonly lastLevel: number;
  readonly allowedOverPar: number;
  stage(level: number): Stage;
}

/** The first position of a puzzle. */
export function begin(puzzle: RacePuzzle): RaceState {
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    ...puzzle.origin,
    ...freshLevel(puzzle, puzzle.origin.firstLevel),
    levelsCleared: 0,
    overPar: 0,
    totalMoves: 0,
    log: "",
  };
}

/**
 * Turns a tile, in a game that is not over.
 *
 * `_skip_ahead.ts` turns and floods a second way, to replay codes quickly. The test
 * "load() turns and floods as turn() does", in `_tests/replay.ts`, holds the two equal.
 */
export function applyTurn(
  puzzle: RacePuzzle,
  state: RaceState,
  column: number,
  row: number,
): RaceResult {
  const { width, height, tiles } = state.board;
  if (!isWhole(column, 0, width - 1) || !isWhole(row, 0, height - 1)) {
    return refuse(state, "off-grid", words.offGrid(state.board, column, row));
  }
  const x = withoutMinusZero(column);
  const y = withoutMinusZero(row);
  const cell = cellAt(state.board, { x, y });
  if (tiles[cell]!.kind === "blank") {
    return refuse(state, "blank-tile", words.BLANK_TILE);
  }

  const board = withTurns(state.board, [cell]);
  const flow = wetCells(board);
  const turned = afterTurns(state, board, MOVES.write([x, y]));
  const events: RaceEvent[] = [{
    type: "turned",
    x,
    y,
    tile: board.tiles[cell]!,
    flow,
  }];
  if (!drivesWheel(board, flow)) {
    return accept(MOVES, turned, events, undefined, words.MOVE_NAME);
  }

  const { level, moves, par } = turned;
  events.push({ type: "level-cleared", level, moves, par, board, flow });
  const cleared = { ...turned, levelsCleared: turned.levelsCleared + 1 };
  if (level === puzzle.lastLevel) {
    return accept(MOVES, cleared, events, judge(puzzle, cleared));
  }

  const next = { ...cleared, ...freshLevel(puzzle, level + 1) };
  events.push({
    type: "level-started",
    level: next.level,
    par: next.par,
    board: next.board,
  });
  return accept(MOVES, next, events, undefined, words.MOVE_NAME);
}

/** Counts and logs some turns of the level being played, given the board after them. */
export function afterTurns(
  state: RaceState,
  board: Board,
  turnsLog: string,
): RaceState {
  const turns = countMoves(MOVES, turnsLog);
  const overPar = overParAfter(state, turns);
  return {
    ...state,
    score: scoreFor(overPar),
    board,
    moves: state.moves + turns,
    overPar,
    totalMoves: state.totalMoves + turns,
    log: state.log + turnsLog,
  };
}

/** What `overPar` would be after more turns on the level being played. */
export function overParAfter(state: RaceState, turns: number): number {
  const leftWithinPar = Math.max(0, state.par - state.moves);
  return state.overPar + Math.max(0, turns - leftWithinPar);
}

/** The score of a game that is so many turns over par. */
export function scoreFor(overPar: number): number {
  return withoutMinusZero(-overPar);
}

/** Lists the tiles that can be turned, row by row. */
export function turnable(board: Board): RaceMove[] {
  return board.tiles.flatMap((tile, cell) =>
    tile.kind === "blank" ? [] : [coordinates(board, cell)]
  );
}

function freshLevel(
  puzzle: RacePuzzle,
  level: number,
): Pick<RaceState, "level" | "board" | "moves" | "par"> {
  const { board, par } = puzzle.stage(level);
  return { level, board, moves: 0, par };
}

function judge(puzzle: RacePuzzle, state: RaceState): Ending {
  return state.overPar <= puzzle.allowedOverPar
    ? { phase: "won", outcome: words.winLine(state) }
    : { phase: "lost", outcome: words.lossLine(state) };
}
