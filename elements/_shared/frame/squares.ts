// The row of squares in a shared result. It says how good the moves were, and never what they were.
import type { GameState, Rules } from "../progress/rules.ts";
import type { FeteSquare } from "../words/types.ts";
import { Replay } from "./review/replay.ts";

/** This many fit on one line of a phone's chat. */
const MOST_SQUARES = 12;

/** The row ends at the move that lost the game. In a long game, a square shows the worst of several moves. */
export function squaresFor(rules: Rules, game: GameState): FeteSquare[] {
  const { moves, mistakes, losingStep = Infinity } = new Replay(rules, game);
  if (!mistakes) return [];
  const shown = Math.min(moves.length, losingStep + 1);
  const squares = Array<FeteSquare>(Math.min(shown, MOST_SQUARES)).fill("best");
  for (const { index } of mistakes.filter(({ index }) => index < shown)) {
    const square = Math.floor(index * squares.length / shown);
    squares[square] = index === losingStep ? "losing" : "costly";
  }
  return squares;
}
