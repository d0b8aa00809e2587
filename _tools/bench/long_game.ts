import { accepted } from "../../_shared/testing/results.ts";
import { type AnyState, GAMES } from "../../mod.ts";

/** A game that goes round in circles, by the first legal move, for a number of moves. */
export function longGame(
  puzzle: AnyState,
  moves: number,
): { state: AnyState; playNext(): unknown } {
  const game = GAMES[puzzle.game];
  let state = puzzle;
  for (let made = 0; made < moves; made++) {
    state = accepted(game.play(state, game.legalMoves(state)[0]!)).state;
  }
  const next = game.legalMoves(state)[0]!;
  return { state, playNext: () => game.play(state, next) };
}
