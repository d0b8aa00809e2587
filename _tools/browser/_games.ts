// The games that the checks play. Every expectation comes from the library itself.
import { assert } from "@std/assert";
import {
  type AnyMove,
  type AnyState,
  cheeseRolling,
  coconutShy,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";

/** One puzzle of each game. Mill Race's has two boards to go. */
export const PUZZLES: readonly AnyState[] = [
  milkChurns.start(5),
  millRace.start("fete", 4),
  cheeseRolling.start("fete", 2),
  coconutShy.start("fete"),
];

/** The path that opens a position. */
export function linkTo(state: AnyState): string {
  return `${state.game}/?code=${GAMES[state.game].save(state)}`;
}

export function after<State extends AnyState>(
  state: State,
  moves: readonly AnyMove[],
): State {
  const result = GAMES[state.game].playAll(state, moves);
  assert(result.ok);
  return result.state as State;
}

/** The first moves of a win, or all of them. */
export function winningMoves(state: AnyState, count?: number): AnyMove[] {
  const moves = GAMES[state.game].solve(state);
  assert(moves);
  return moves.slice(0, count);
}

/** Plays to the end by a policy, and gives the moves. */
export function movesBy<State extends AnyState>(
  state: State,
  choose: (state: State) => AnyMove,
): AnyMove[] {
  const moves: AnyMove[] = [];
  while (!state.over) {
    const move = choose(state);
    moves.push(move);
    state = after(state, [move]);
  }
  return moves;
}
