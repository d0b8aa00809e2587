// The scoreboard's values for a position, and the warning that the game cannot be won.
import {
  ALLOWED_OVER_PAR,
  LEVELS,
  type RaceState,
  solve,
} from "@village-fete/games/mill-race";
import type { Counters } from "../_shared/frame/types.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";

type Words = Phrasebook<RaceWords>;

/** Caches each position's spare turns, so that the counter, the warning and the narration share one search. */
const spares = new WeakMap<RaceState, number>();

export function counters(state: RaceState): Counters<RaceWords> {
  const spare = spareIn(state);
  const ofBoard = {
    turnsCounter: state.moves,
    parCounter: state.par,
    spareCounter: spare < 0 ? "–" : spare,
  };
  return state.firstBoard ? ofBoard : {
    levelCounter: `${state.level}/${LEVELS.length}`,
    ...ofBoard,
    clearedCounter: state.levelsCleared,
  };
}

export function warning(state: RaceState, words: Words): Phrase | undefined {
  return spareIn(state) < 0 ? words.phrase("cannotWin", { state }) : undefined;
}

export function spokenScore(
  state: RaceState,
  words: Words,
): Phrase | undefined {
  const turns = spareIn(state);
  return turns < 0 ? undefined : words.phrase("spareSpoken", { turns });
}

/** How many turns can still be wasted without losing. It is below 0 if the game cannot be won. */
export function spareIn(state: RaceState): number {
  if (!spares.has(state)) spares.set(state, searchSpare(state));
  return spares.get(state)!;
}

function searchSpare(state: RaceState): number {
  const { allowedOverPar = ALLOWED_OVER_PAR, overPar, moves, par } = state;
  if (state.phase === "lost") return -1;
  // No search is needed before the first turn, so the first drawing is not delayed.
  if (state.over || state.totalMoves === 0) return allowedOverPar - overPar;
  const turns = solve(state);
  if (!turns) return -1;
  const laterPars = (state.firstBoard ? [] : LEVELS.slice(state.level))
    .reduce((sum, level) => sum + level.par, 0);
  // `overPar` has this board's turns only once they have passed its par.
  const parLeft = Math.max(0, par - moves) + laterPars;
  return allowedOverPar - overPar - (turns.length - parLeft);
}
