// The best play from a position that is not over.
import type { Outlook } from "../_shared/coach.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import { coordinates } from "./_grid.ts";
import { puzzleOf } from "./_puzzle.ts";
import { cellsToTurn, findRoute } from "./_route.ts";
import { overParAfter, scoreFor } from "./_rules.ts";
import { LEVELS } from "./constants.ts";
import type { Board, RaceMove, RaceState } from "./types.ts";

/** The turns that clear a board. */
export interface Clearing {
  readonly turns: RaceMove[];
  /** Whether no fewer would do. Only a search that passed its bound leaves that in doubt. */
  readonly exact: boolean;
  /** The search steps that it took to find them. */
  readonly steps: number;
}

/** Finds the fewest turns that clear a board. An own level's `firstBoard` has the same tiles, turned otherwise. */
export function findClearing(
  { board, firstBoard }: { board: Board; firstBoard?: Board },
): Clearing {
  const search = findRoute(board, firstBoard ? undefined : Infinity);
  // Turning tiles changes what a route costs, but never whether it is one. So if
  // this search passed its bound, the route that proved the level can stand in.
  const searches = search.finished
    ? [search]
    : [search, findRoute(firstBoard!)];
  const [cells = []] = searches
    .flatMap(({ route }) => route ? [cellsToTurn(board, route)] : [])
    .sort((a, b) => a.length - b.length);
  return {
    turns: cells.map((cell) => coordinates(board, cell)),
    exact: search.finished,
    steps: searches.reduce((sum, { steps }) => sum + steps, 0),
  };
}

/** The outlook, given the turns that clear the level being played. Later levels can be cleared at par. */
export function outlookBy(
  state: RaceState,
  turns: readonly RaceMove[],
): Outlook<RaceMove> {
  const { lastLevel, allowedOverPar } = puzzleOf(state);
  const laterPars = LEVELS.slice(state.level, lastLevel).reduce(
    (sum, { par }) => sum + par,
    0,
  );
  const movesLeft = MAX_MOVES - state.totalMoves;
  const overPar = overParAfter(state, Math.min(turns.length, movesLeft));
  return {
    bestScore: scoreFor(overPar),
    canWin: overPar <= allowedOverPar && turns.length + laterPars <= movesLeft,
    hint: turns[0] ?? null,
  };
}

/** The outlook of a position. */
export function lookAhead(state: RaceState): Outlook<RaceMove> {
  return outlookBy(state, findClearing(state).turns);
}
