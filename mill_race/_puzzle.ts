// The two kinds of puzzle: a seed's classic levels, and one board of anyone's own.
import { checkWhole } from "../_shared/checks.ts";
import { NO_SEED } from "../_shared/seed.ts";
import { drawClassicBoard } from "./_classic.ts";
import type { RacePuzzle } from "./_rules.ts";
import { ALLOWED_OVER_PAR, LEVELS } from "./constants.ts";
import type { Board, RaceState } from "./types.ts";

/** The classic levels of a normalised seed, from one of them to the last. */
export function classicPuzzle(seed: string, firstLevel: number): RacePuzzle {
  checkWhole("level", firstLevel, 1, LEVELS.length);
  return {
    origin: { seed, firstLevel },
    lastLevel: LEVELS.length,
    allowedOverPar: ALLOWED_OVER_PAR,
    stage: (level) => ({
      board: drawClassicBoard(seed, level).board,
      par: LEVELS[level - 1]!.par,
    }),
  };
}

/** One board that has been checked. */
export function ownPuzzle(
  board: Board,
  par: number,
  allowedOverPar: number,
): RacePuzzle {
  return {
    origin: { seed: NO_SEED, firstLevel: 1, allowedOverPar, firstBoard: board },
    lastLevel: 1,
    allowedOverPar,
    stage: () => ({ board, par }),
  };
}

/** The puzzle that a state is of. */
export function puzzleOf(state: RaceState): RacePuzzle {
  return state.firstBoard
    ? ownPuzzle(state.firstBoard, state.par, state.allowedOverPar!)
    : classicPuzzle(state.seed, state.firstLevel);
}
