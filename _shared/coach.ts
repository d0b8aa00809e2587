// Coaching, for any game whose solver can look ahead from a position.
import type { Mistake, Result, Review, Status } from "./types.ts";

/** What the best play from a position leads to. */
export interface Outlook<Move> {
  /** The highest final score, or `null` at a dead end or too near the move limit to finish. */
  readonly bestScore: number | null;
  /** Whether that play wins. */
  readonly canWin: boolean;
  /** Its first move, or `null` if no move helps. */
  readonly hint: Move | null;
}

/** A game's own part: the outlook of a position that is not over. */
export type LookAhead<State, Move> = (state: State) => Outlook<Move>;

/** The outlook of any position. */
export function outlookOf<State extends Status, Move>(
  state: State,
  lookAhead: LookAhead<State, Move>,
): Outlook<Move> {
  if (!state.over) return lookAhead(state);
  return { bestScore: state.score, canWin: state.phase === "won", hint: null };
}

/** What a review needs of a game. */
export interface Reviewable<State, Move> {
  restart(state: State): Result<State>;
  history(state: State): Move[];
  play(state: State, move: Move): Result<State>;
  readonly lookAhead: LookAhead<State, Move>;
}

/** Replays a game, and compares the outlook before each move with the one after it. */
export function reviewWith<State extends Status, Move>(
  game: Reviewable<State, Move>,
  played: State,
): Review<Move> {
  let { state } = game.restart(played);
  let before = game.lookAhead(state);
  // Every puzzle can be won, so its start is no dead end.
  const best = before.bestScore!;
  const mistakes: Mistake<Move>[] = [];

  for (const [index, move] of game.history(played).entries()) {
    if (before.bestScore === null) break;
    state = game.play(state, move).state;
    const after = outlookOf(state, game.lookAhead);
    const cost = after.bestScore === null
      ? null
      : Math.max(0, before.bestScore - after.bestScore);
    const fatal = before.canWin && !after.canWin;
    if (cost !== 0 || fatal) {
      mistakes.push({ index, move, better: before.hint!, cost, fatal });
    }
    before = after;
  }
  return { best, mistakes };
}
