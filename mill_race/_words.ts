// Every sentence of Mill Race.
import { moveAt } from "../_shared/log.ts";
import { count, listed, numberNeeded, paragraph } from "../_shared/words.ts";
import {
  cellAt,
  coordinates,
  has,
  OFF_GRID,
  openings,
  SIDES,
} from "./_grid.ts";
import { type Stop, stops, wetCells } from "./_water.ts";
import { ALLOWED_OVER_PAR, MOVES } from "./constants.ts";
import type { Board, RaceEvent, RaceState, Tile } from "./types.ts";

/** More would be too long to listen to after every move. */
const MOST_STOPS_NAMED = 2;

/** What the sentences that all games share call a move here. */
export const MOVE_NAME = "turn";

/** The text of `RULES`. */
export function rules(): string {
  return [
    "Turn tiles until water runs from the sluice to the wheel. Water passes between two tiles that open towards each other. Open ends do not leak, and tiles off your route do not matter.",
    "A move turns one tile a quarter turn clockwise. Write its column and then its row, both counted from 0 at the top left: 2 0 is column 2, row 0. North is up.",
    "Par is the fewest turns that bring water to the wheel. The score is 0 at par, and falls by 1 for each turn over it. To win, finish within the turns allowed over par. In a game of several boards, that allowance is for them all.",
    "In the picture, S is the sluice and W is the wheel. Column numbers are along the top, and row numbers down the left. Each tile is the symbol under its column number: a straight │ ─, a bend └ ┌ ┐ ┘, a tee ├ ┬ ┤ ┴, or a blank ·, which cannot be turned. Those lists are in the order of turning. Double lines hold water.",
  ].join("\n\n");
}

/** The refusal of a blank tile. */
export const BLANK_TILE = "A blank tile has no channel to turn.";

/** The refusal of a column and a row that are no square of the board. */
export function offGrid(
  { width, height }: Board,
  x: unknown,
  y: unknown,
): string {
  if (typeof x !== "number") return numberNeeded("column", x);
  if (typeof y !== "number") return numberNeeded("row", y);
  return `(${x}, ${y}) is off the ${width} by ${height} grid. ` +
    `Columns are 0 to ${width - 1}, and rows 0 to ${height - 1}.`;
}

/** The win line. */
export function winLine(state: RaceState): string {
  return `You win the miller's prize! ${tally(state)}`;
}

/** The loss line. */
export function lossLine(state: RaceState): string {
  return `Too many turns for the prize: ${tally(state)}`;
}

/** The first line of the picture. */
export function heading(
  { firstBoard, level, moves, par, overPar }: RaceState,
): string {
  const counts = `${moves}, par ${par}, over par ${overPar}`;
  return firstBoard ? `Turns ${counts}` : `Level ${level}, turns ${counts}`;
}

/** The position in a few sentences. What does not change is said only before a board's first turn. */
export function position(state: RaceState): string {
  const {
    board,
    moves,
    par,
    overPar,
    allowedOverPar = ALLOWED_OVER_PAR,
  } = state;
  const progress = `${count(moves, "turn")}, par ${par}.`;
  if (state.over) return paragraph(progress, state.outcome);
  const isFresh = moves === 0;
  return paragraph(
    isFresh && boardName(state),
    progress,
    (isFresh || overPar > 0) &&
      `Turns over par: ${overPar} of the ${allowedOverPar} allowed.`,
    isFresh ? whereSluiceIs(board) : lastTurned(state),
    whereWheelIs(board),
    whereWaterStops(board),
  );
}

/** What a turn did, short of the ending. */
export function eventSentences(events: readonly RaceEvent[]): string {
  const cleared = events.some(({ type }) => type === "level-cleared");
  return paragraph(...events.map((event) => {
    switch (event.type) {
      case "turned": {
        const water = cleared
          ? "reaches the wheel"
          : `fills ${count(event.flow.length, "tile")}`;
        return `The ${event.tile.kind} at ${place(event.x, event.y)} ` +
          `now opens ${openSides(event.tile)}, and water ${water}.`;
      }
      case "level-started":
        return `Level ${event.level - 1} is cleared, ` +
          `and level ${event.level} begins.`;
      default:
        return undefined;
    }
  }));
}

function tally({ firstBoard, levelsCleared, overPar }: RaceState): string {
  const margin = `${count(overPar, "turn")} over par.`;
  return firstBoard
    ? margin
    : `${count(levelsCleared, "level")} cleared, ${margin}`;
}

/** A graded or own puzzle has one board, and so no level to name. */
function boardName({ firstBoard, level, board }: RaceState): string {
  const name = firstBoard ? "One board" : `Level ${level}`;
  return `${name}, ${board.width} by ${board.height}:`;
}

function lastTurned({ board, log, totalMoves }: RaceState): string {
  const [x, y] = moveAt(MOVES, log, totalMoves - 1);
  return `Last turned: ${tileAt(board, cellAt(board, { x, y }))}.`;
}

function whereSluiceIs(board: Board): string {
  return `The sluice is ${board.sluice.side} of ${sluiceTile(board)}.`;
}

function whereWheelIs({ wheel }: Board): string {
  return `The wheel is ${wheel.side} of ${place(wheel.x, wheel.y)}.`;
}

function sluiceTile(board: Board): string {
  return tileAt(board, cellAt(board, board.sluice));
}

function whereWaterStops(board: Board): string {
  const wet = wetCells(board);
  if (wet.length === 0) {
    return `No water gets in: the sluice faces ${sluiceTile(board)}.`;
  }
  const all = stops(board, wet);
  const fills = `Water fills ${count(wet.length, "tile")}`;
  if (all.length === 0) return `${fills}, and runs in a closed loop.`;
  return paragraph(
    `${fills}.`,
    ...all.slice(0, MOST_STOPS_NAMED).map((stop) => stopSentence(board, stop)),
  );
}

function stopSentence(board: Board, { cell, side, facing }: Stop): string {
  const { kind } = board.tiles[cell]!;
  const source = `the ${kind} at ${place(...coordinates(board, cell))}`;
  const obstacle = facing === OFF_GRID
    ? "the edge of the board"
    : tileAt(board, facing);
  return `Going ${side} from ${source}, it stops at ${obstacle}.`;
}

function tileAt(board: Board, cell: number): string {
  const tile = board.tiles[cell]!;
  const located = `a ${tile.kind} at ${place(...coordinates(board, cell))}`;
  return tile.kind === "blank"
    ? located
    : `${located}, open ${openSides(tile)}`;
}

function openSides(tile: Tile): string {
  return listed(SIDES.filter((_, side) => has(openings(tile), side)));
}

function place(x: number, y: number): string {
  return `column ${x}, row ${y}`;
}
