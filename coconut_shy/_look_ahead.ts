// A ball can fell one coconut at most, and every coconut is within reach in every
// breeze. So felling one with each ball is the best play, and earns every bonus ball.
import type { Outlook } from "../_shared/coach.ts";
import { aimAt } from "./_ball.ts";
import { puzzleOf } from "./_puzzle.ts";
import { mostFelled, perfectRound } from "./_rules.ts";
import type { ShyMove, ShyState } from "./types.ts";

/** The throw at the leftmost standing coconut, in a game that is not over. */
export function sureThrow(state: ShyState): ShyMove {
  return aimAt(state, state.coconuts.find(({ status }) => status !== "down")!);
}

/** The outlook of a position that is not over. */
export function lookAhead(state: ShyState): Outlook<ShyMove> {
  const puzzle = puzzleOf(state);
  const standing = state.coconuts.filter(({ status }) => status !== "down");
  let bestScore = state.down +
    mostFelled(state.ballsLeft, standing.length, state.coconuts.length);
  for (let round = state.round + 1; round <= puzzle.lastRound; round++) {
    bestScore += perfectRound(puzzle.round(round).coconuts.length);
  }
  return {
    bestScore,
    canWin: bestScore >= puzzle.winAt,
    hint: sureThrow(state),
  };
}
