// How every game answers a move.
import { checkState, reject, show } from "./checks.ts";
import { MAX_MOVES } from "./limits.ts";
import type {
  Accepted,
  GameEvent,
  GameId,
  PlayAllResult,
  Refusal,
  Result,
  Status,
} from "./types.ts";

/** The loss line at `MAX_MOVES`. */
export const OUT_OF_MOVES =
  `The game is lost at the limit of ${MAX_MOVES} moves.`;

/** Accepts a move, and ends its events with the win or loss if there is one. */
export function accept<State extends Status, Event>(
  state: State,
  events: (Event | GameEvent)[],
): Accepted<State, Event | GameEvent> {
  if (state.phase !== "playing") {
    events.push({
      type: state.phase,
      score: state.score,
      outcome: state.outcome!,
    });
  }
  return { ok: true, state, events };
}

/** Refuses a move. */
export function refuse<State, Reason extends string>(
  state: State,
  reason: Reason,
  message: string,
): Refusal<State, Reason> {
  return { ok: false, state, reason, message };
}

/** Refuses a move after the end. */
export function refuseOver<State>(state: State): Refusal<State, "game-over"> {
  return refuse(state, "game-over", "The game is over. Restart to play again.");
}

/** Plays a move that should be a pair, such as `[x, y]`, through the game's own verb. */
export function playPair<State extends Status, Answer>(
  verb: (state: State, first: number, second: number) => Answer,
  shape: string,
  state: State,
  move: readonly [number, number],
): Answer | Refusal<State, "invalid-move"> {
  if (Array.isArray(move) && move.length === 2) {
    return verb(state, move[0], move[1]);
  }
  // The verb still has the first word on a state that is finished or not its own.
  const answer = verb(state, NaN, NaN);
  return state.over
    ? answer
    : refuse(state, "invalid-move", `A move is ${shape}, not ${show(move)}.`);
}

/** Plays all of the moves, or none if one is refused. */
export function playEach<State extends Status, Move, Event, Reason>(
  id: GameId,
  play: (state: State, move: Move) => Result<State, Event, Reason>,
  state: State,
  moves: readonly Move[],
): PlayAllResult<State, Event, Reason> {
  checkState(id, state);
  if (!Array.isArray(moves)) reject("moves", moves, "a list");
  const events: Event[] = [];
  let latest = state;
  for (let index = 0; index < moves.length; index++) {
    const result = play(latest, moves[index]);
    if (!result.ok) return { ...result, state, index };
    latest = result.state;
    events.push(...result.events);
  }
  return { ok: true, state: latest, events };
}
