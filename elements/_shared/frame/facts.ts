// Builds the "facts": the plain data that is passed to the functions in a table of words.
import type { Refusal, Status } from "@village-fete/games";
import { dayOf, type Graded } from "../progress/graded.ts";
import { type PlayedRecord, resultFor } from "../progress/played.ts";
import type { GameState } from "../progress/rules.ts";
import type { FetePuzzleFacts, FeteVerdictFacts } from "../words/types.ts";

/** Matches the library's reasons for refusing input that is not a move on this board at all. */
const NOT_A_MOVE = /^(invalid|unknown|off-grid)/;

export function puzzleFacts(
  words: { date(day: string): string },
  graded: Graded | undefined,
): FetePuzzleFacts {
  const day = dayOf(graded) ?? null;
  return { day, date: day && words.date(day), grade: graded?.grade ?? null };
}

export function resultFacts(
  record: PlayedRecord,
  state: GameState,
): FeteVerdictFacts<GameState> {
  const { verdict, hints, solver } = resultFor(record, state);
  return { state, verdict, hints, solver };
}

export function refusalFacts<State extends Status, Move, Reason extends string>(
  { state, reason, message }: Refusal<State, Reason>,
  move: Move | undefined,
): { state: State; move: Move | null; reason: Reason; message: string } {
  // After the end, the library refuses without looking at the move.
  const isSound = !NOT_A_MOVE.test(reason) && !state.over;
  return { state, move: isSound && copyOf(move) || null, reason, message };
}

/** A move may be the page's own array, which is not ours to keep or to freeze. */
export function copyOf<Move>(move: Move): Move {
  return Array.isArray(move) ? [...move] as Move : move;
}
