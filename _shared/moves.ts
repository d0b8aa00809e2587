// How every game answers a move: the guards before it, and the ending after it.
import { checkState } from "./checks.ts";
import { wrongTypeError } from "./errors.ts";
import { MAX_MOVES } from "./limits.ts";
import { countMoves, type Logged, type MoveFormat } from "./log.ts";
import type {
  Accepted,
  GameEvent,
  GameId,
  PlayAllResult,
  Refusal,
  Result,
  Status,
} from "./types.ts";
import { GAME_OVER, notAMove, outOfMoves } from "./words.ts";

/** How a game ends. */
export interface Ending {
  readonly phase: "won" | "lost";
  readonly outcome: string;
}

/** Refuses a move. */
export function refuse<State, Reason extends string>(
  state: State,
  reason: Reason,
  message: string,
): Refusal<State, Reason> {
  return { ok: false, state, reason, message };
}

/** Refuses any move after the end. Throws if the state is not this game's. */
export function refuseIfOver<State extends Status>(
  id: GameId,
  state: State,
): Refusal<State, "game-over"> | undefined {
  checkState(id, state);
  return state.over ? refuse(state, "game-over", GAME_OVER) : undefined;
}

/** Refuses a move that is not a pair. `shape` names its parts, as in `[x, y]`. */
export function refuseUnlessPair<State>(
  state: State,
  move: unknown,
  shape: string,
): Refusal<State, "invalid-move"> | undefined {
  if (Array.isArray(move) && move.length === 2) return undefined;
  return refuse(state, "invalid-move", notAMove(shape, move));
}

/**
 * Accepts a move, given the state after it. The game ends there if its rules give
 * an `ending`, or else if that was the last move allowed. That loss line calls
 * a move by `moveName`.
 */
export function accept<State extends Logged, Event, Move>(
  format: MoveFormat<Move>,
  state: State,
  events: (Event | GameEvent)[],
  ending: Ending | undefined,
  moveName: string = "move",
): Accepted<State, Event | GameEvent> {
  if (ending) return finish(state, events, ending);
  if (countMoves(format, state.log) >= MAX_MOVES) {
    return finish(state, events, {
      phase: "lost",
      outcome: outOfMoves(moveName),
    });
  }
  return { ok: true, state, events };
}

/** Accepts a restart, given the fresh state. */
export function acceptRestart<State>(state: State): Accepted<State, GameEvent> {
  return { ok: true, state, events: [{ type: "restarted" }] };
}

/** Plays all of the moves, or none if one is refused. */
export function playEach<State extends Status, Move, Event, Reason>(
  id: GameId,
  play: (state: State, move: Move) => Result<State, Event, Reason>,
  state: State,
  moves: readonly Move[],
): PlayAllResult<State, Event, Reason> {
  checkState(id, state);
  if (!Array.isArray(moves)) throw wrongTypeError("moves", moves, "a list");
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

function finish<State extends Status, Event>(
  state: State,
  events: (Event | GameEvent)[],
  { phase, outcome }: Ending,
): Accepted<State, Event | GameEvent> {
  return {
    ok: true,
    state: { ...state, phase, over: true, outcome },
    events: [...events, { type: phase, score: state.score, outcome }],
  };
}
