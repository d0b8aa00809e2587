// The rules of Mill Race.
import {
  checkObject,
  checkState,
  checkWhole,
  isWhole,
  show,
} from "../_shared/checks.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import {
  accept,
  OUT_OF_MOVES,
  playEach,
  playPair,
  refuse,
  refuseOver,
} from "../_shared/moves.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, PlayAllResult, Seed } from "../_shared/types.ts";
import { count } from "../_shared/words.ts";
import { layOut } from "./_generate.ts";
import { coordinates, turned } from "./_grid.ts";
import { ALLOWED_OVER_PAR, ID, LEVELS } from "./constants.ts";
import { drivesWheel, flow } from "./flow.ts";
import { writeMove } from "./history.ts";
import type {
  RaceEvent,
  RaceMove,
  RaceReason,
  RaceResult,
  RaceState,
} from "./types.ts";

/**
 * Starts a game, which runs from the given level to the last.
 *
 * @example The first board
 * ```ts
 * import { start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const { board, par } = start("fete");
 * assertEquals([board.width, board.height, par], [4, 4, 5]);
 * ```
 *
 * @param seed The same seed always gives the same board at each level.
 * @param level The level to begin at, from 1 to 5.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function start(seed: Seed, level: number = 1): RaceState {
  seed = normalizeSeed(seed);
  checkWhole("level", level, 1, LEVELS.length);
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed,
    firstLevel: level,
    ...freshLevel(seed, level),
    levelsCleared: 0,
    overPar: 0,
    totalMoves: 0,
    log: "",
  };
}

/**
 * Starts a game, with the signature that all games share.
 *
 * @example The same as `start`
 * ```ts
 * import { create, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start("fete", 2));
 * ```
 *
 * @param options The seed, and the level to begin at.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function create(options: CreateOptions): RaceState {
  return start(checkObject("options", options).seed, options.level);
}

/**
 * Turns a tile a quarter turn clockwise. If the water then reaches the wheel,
 * the level is cleared and the next one starts.
 *
 * @example A turn and a refusal
 * ```ts
 * import { start, turn } from "@village-fete/games/mill-race";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const { x, y } = state.board.sluice;
 * assertEquals(turn(state, x, y).state.moves, 1);
 *
 * const refused = turn(state, 9, 9);
 * assert(!refused.ok && refused.reason === "off-grid");
 * ```
 *
 * @param state The position.
 * @param x The tile's column, from 0 at the left.
 * @param y The tile's row, from 0 at the top.
 * @returns The next state and its events, or a refusal.
 */
export function turn(state: RaceState, x: number, y: number): RaceResult {
  checkState(ID, state);
  if (state.over) return refuseOver(state);
  const { width, height } = state.board;
  if (!isWhole(x, 0, width - 1) || !isWhole(y, 0, height - 1)) {
    return refuse(
      state,
      "off-grid",
      `(${show(x)}, ${show(y)}) is off the ${width} by ${height} grid.`,
    );
  }
  const cell = y * width + x;
  const tiles = state.board.tiles.slice();
  if (tiles[cell]!.kind === "blank") {
    return refuse(state, "blank-tile", "A blank tile has no channel to turn.");
  }

  const tile = tiles[cell] = turned(tiles[cell]!, 1);
  const board = { ...state.board, tiles };
  const wet = flow({ board });
  const events: RaceEvent[] = [{ type: "turned", x, y, tile, flow: wet }];
  const moves = state.moves + 1;
  const overPar = state.overPar + (moves > state.par ? 1 : 0);
  let next: RaceState = {
    ...state,
    score: 0 - overPar,
    board,
    moves,
    overPar,
    totalMoves: state.totalMoves + 1,
    log: state.log + writeMove(x, y),
  };

  if (drivesWheel(board, wet)) {
    events.push({
      type: "level-cleared",
      level: state.level,
      moves,
      par: state.par,
      board,
      flow: wet,
    });
    next = advance({ ...next, levelsCleared: state.levelsCleared + 1 }, events);
  }
  if (!next.over && next.totalMoves >= MAX_MOVES) {
    next = { ...next, phase: "lost", over: true, outcome: OUT_OF_MOVES };
  }
  return accept(next, events);
}

/**
 * Plays a turn that is given as one value.
 *
 * @example The same as `turn`
 * ```ts
 * import { play, start, turn } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), [1, 2]), turn(start("fete"), 1, 2));
 * ```
 *
 * @param state The position.
 * @param move The tile, as `[x, y]`.
 * @returns The next state and its events, or a refusal.
 */
export function play(state: RaceState, move: RaceMove): RaceResult {
  return playPair(turn, "[x, y]", state, move);
}

/**
 * Plays all of the turns, or none if one is refused.
 *
 * @example Every level at par
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * assertEquals(playAll(state, solve(state)!).state.levelsCleared, 5);
 * ```
 *
 * @param state The position.
 * @param moves The turns, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: RaceState,
  moves: readonly RaceMove[],
): PlayAllResult<RaceState, RaceEvent, RaceReason> {
  return playEach(ID, play, state, moves);
}

/**
 * Goes back to the beginning of the level that the game began at.
 *
 * @example Starting again
 * ```ts
 * import { playAll, restart, solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const fresh = start("fete", 4);
 * assertEquals(restart(playAll(fresh, solve(fresh)!).state).state, fresh);
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(state: RaceState): RaceResult {
  checkState(ID, state);
  return accept(start(state.seed, state.firstLevel), [{ type: "restarted" }]);
}

/**
 * Lists the turns that would be accepted: one for each tile that is not blank.
 *
 * @example Counting the channels
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete");
 * const channels = state.board.tiles.filter((tile) => tile.kind !== "blank");
 * assertEquals(legalMoves(state).length, channels.length);
 * ```
 *
 * @param state The position.
 * @returns The turns, row by row. None once the game is over.
 */
export function legalMoves(state: RaceState): RaceMove[] {
  checkState(ID, state);
  if (state.over) return [];
  const { board } = state;
  return board.tiles.flatMap((tile, cell) =>
    tile.kind === "blank" ? [] : [coordinates(board, cell)]
  );
}

function freshLevel(
  seed: string,
  level: number,
): Pick<RaceState, "level" | "board" | "moves" | "par"> {
  return {
    level,
    board: layOut(seed, level).board,
    moves: 0,
    par: LEVELS[level - 1]!.par,
  };
}

/** After a cleared level: starts the next, or judges the game if that was the last. */
function advance(state: RaceState, events: RaceEvent[]): RaceState {
  if (state.level < LEVELS.length) {
    const next = { ...state, ...freshLevel(state.seed, state.level + 1) };
    events.push({
      type: "level-started",
      level: next.level,
      par: next.par,
      board: next.board,
    });
    return next;
  }
  const won = state.overPar <= ALLOWED_OVER_PAR;
  const tally = `${count(state.levelsCleared, "level")} cleared, ` +
    `${count(state.overPar, "move")} over par.`;
  const verdict = won
    ? "You win the miller's prize!"
    : "Too many turns for the prize:";
  return {
    ...state,
    phase: won ? "won" : "lost",
    over: true,
    outcome: `${verdict} ${tally}`,
  };
}
