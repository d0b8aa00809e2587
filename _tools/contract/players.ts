// Simulated players of any game. Every engine runs this file, so it is plain ECMAScript.
import { chance, type Draw, pick } from "../../_shared/random.ts";
import type { AnyGame, AnyMove, AnyState } from "../../mod.ts";

const longLists = new Map<string, AnyMove[]>();

/** Draws a legal move. */
function randomMove(
  game: AnyGame,
  state: AnyState,
  draw: Draw,
): AnyMove {
  // A list of thousands is slow to make, so the last one is used while its moves are legal.
  let moves = longLists.get(game.ID);
  const reused = moves && pick(draw, moves);
  if (reused !== undefined && game.play(state, reused).ok) return reused;
  moves = game.legalMoves(state);
  if (moves.length > 1000) longLists.set(game.ID, moves);
  return pick(draw, moves)!;
}

/** A simulated player, who follows the hint `skill` times in 100 and else moves at random. */
export function simulatedMove(
  game: AnyGame,
  state: AnyState,
  draw: Draw,
  skill: number,
): AnyMove {
  return (chance(draw, skill) ? game.hint(state) : null) ??
    randomMove(game, state, draw);
}

/** Plays to the end by hints, or by the first legal move where there is none. Not for a dead end. */
export function followHints(game: AnyGame, state: AnyState): AnyState {
  while (!state.over) {
    state =
      game.play(state, game.hint(state) ?? game.legalMoves(state)[0]!).state;
  }
  return state;
}
