import { accepted } from "../../_shared/testing/results.ts";
import { type AnyState, type GameId, GAMES } from "../../mod.ts";

/** A game that goes round in circles, by the first legal move, for a number of moves. */
export function longGame(
  id: GameId,
  moves: number,
): { state: AnyState; playNext(): unknown } {
  const game = GAMES[id];
  let state = game.create({ seed: "stubborn" });
  while (moves--) {
    state = accepted(game.play(state, game.legalMoves(state)[0]!)).state;
  }
  const next = game.legalMoves(state)[0]!;
  return { state, playNext: () => game.play(state, next) };
}
