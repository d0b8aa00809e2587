// The best play from a position that is not over.
import type { LookAhead, Outlook } from "../_shared/coach.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import { afterPour, allPours, type Amounts, wins } from "./_milk.ts";
import { explore, type FillKey, keyMaker, shortestPours } from "./_search.ts";
import type { ChurnsMove, ChurnsSetup, ChurnsState } from "./types.ts";

const DEAD_END: Outlook<ChurnsMove> = {
  bestScore: null,
  canWin: false,
  hint: null,
};

/** The fewest pours that win within the move limit, if any do. */
export function winningPours(state: ChurnsState): ChurnsMove[] | null {
  const pours = shortestPours(state.level, state.fill);
  return pours && isInTime(state, pours.length) ? pours : null;
}

/** The outlook of one position, by a search from it. */
export function lookAhead(state: ChurnsState): Outlook<ChurnsMove> {
  const pours = winningPours(state);
  return pours ? winIn(state, pours.length, pours[0]!) : DEAD_END;
}

/** Searches a whole level once, to give what `lookAhead` would for any number of its positions. */
export function lookAheadIn(
  level: ChurnsSetup,
): LookAhead<ChurnsState, ChurnsMove> {
  const moves = allPours(level.capacities);
  const poursToWin = distancesToWin(level);
  return (state) => {
    const needed = poursToWin(state.fill);
    if (!isInTime(state, needed)) return DEAD_END;
    const hint = moves.find((move) =>
      poursToWin(afterPour(level.capacities, state.fill, move)) < needed
    )!;
    return winIn(state, needed, [...hint]);
  };
}

function isInTime(state: ChurnsState, morePours: number): boolean {
  return state.pours + morePours <= MAX_MOVES;
}

function winIn(
  state: ChurnsState,
  morePours: number,
  hint: ChurnsMove,
): Outlook<ChurnsMove> {
  return { bestScore: state.score - morePours, canWin: true, hint };
}

/** A fill, with the fills that are one pour before it. */
interface Position {
  readonly fill: Amounts;
  readonly before: Position[];
  poursToWin: number;
}

/** Searches backwards from every win, and gives the pours that each fill needs: `Infinity` at a dead end. */
function distancesToWin(level: ChurnsSetup): (fill: Amounts) => number {
  const { capacities } = level;
  const keyOf = keyMaker(capacities);
  const positions = new Map<FillKey, Position>();
  for (const { fill } of explore(capacities, level.fill)) {
    positions.set(keyOf(fill), {
      fill,
      before: [],
      poursToWin: wins(level, fill) ? 0 : Infinity,
    });
  }
  const at = (fill: Amounts): Position => positions.get(keyOf(fill))!;

  const moves = allPours(capacities);
  for (const position of positions.values()) {
    for (const move of moves) {
      at(afterPour(capacities, position.fill, move)).before.push(position);
    }
  }

  const queue = [...positions.values()].filter(({ poursToWin }) =>
    poursToWin === 0
  );
  for (const { before, poursToWin } of queue) {
    for (const earlier of before) {
      if (earlier.poursToWin !== Infinity) continue;
      earlier.poursToWin = poursToWin + 1;
      queue.push(earlier);
    }
  }
  return (fill) => at(fill).poursToWin;
}
