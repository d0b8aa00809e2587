// A quick replay of the turns that only turn a tile. Each real turn copies the board
// and lists the wet cells, which is too slow for 100,000 turns of a large board.
//
// So this and `_channels.ts` repeat how `_rules.ts` and `_water.ts` turn and flood. The test
// "load() turns and floods as turn() does", in `_tests/replay.ts`, holds the two equal.
import { MAX_MOVES } from "../_shared/limits.ts";
import { countMoves, moveAt } from "../_shared/log.ts";
import { Channels } from "./_channels.ts";
import { cellAt, withTurns } from "./_grid.ts";
import { afterTurns } from "./_rules.ts";
import { MOVES } from "./constants.ts";
import type { RaceState } from "./types.ts";

/** Plays on through a log. It stops before a turn that is illegal, clears the level or is the last. */
export function skipAhead(state: RaceState, log: string): RaceState {
  if (state.over) return state;
  const { board } = state;
  const channels = new Channels(board);
  const lastIndex = Math.min(countMoves(MOVES, log), MAX_MOVES) - 1;
  const cells: number[] = [];

  for (let index = state.totalMoves; index < lastIndex; index++) {
    const [x, y] = moveAt(MOVES, log, index);
    if (x >= board.width || y >= board.height) break;
    const cell = cellAt(board, { x, y });
    if (board.tiles[cell]!.kind === "blank") break;
    channels.turn(cell);
    if (channels.areJoined()) break;
    cells.push(cell);
  }
  const skipped = log.slice(
    state.log.length,
    state.log.length + cells.length * MOVES.width,
  );
  return afterTurns(state, withTurns(board, cells), skipped);
}
