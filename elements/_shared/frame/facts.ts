// Reads off a record the plain facts that words are handed.
import type { Refusal, Status } from "@village-fete/games";
import type { Rules } from "../progress/rules.ts";
import { dayOf, type Graded } from "../progress/graded.ts";
import { type GameRecord, helpWith } from "../progress/record.ts";
import { verdictOn } from "../progress/verdict.ts";
import type {
  FetePuzzleFacts,
  FeteResultFacts,
  FeteVerdictFacts,
} from "../words/types.ts";

/** The library's reasons for refusing what is not a move on this board. */
const NOT_A_MOVE = /^(invalid|unknown|off-grid)/;

export function puzzleFacts(
  words: { date(day: string): string },
  graded: Graded | undefined,
): FetePuzzleFacts {
  const day = dayOf(graded) ?? null;
  return { day, date: day && words.date(day), grade: graded?.grade ?? null };
}

export function resultFacts<State extends Status>(
  record: GameRecord<State>,
  state: State,
): FeteResultFacts<State> {
  const help = helpWith(record, state);
  return { state, hints: help?.hints ?? 0, solver: help?.solver ?? false };
}

/** Unlike `resultFacts`, this runs the solver. */
export function verdictFacts<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
  state: State,
): FeteVerdictFacts<State> {
  const verdict = verdictOn(rules, record, state);
  return { ...resultFacts(record, state), verdict };
}

export function refusalFacts<State, Move, Reason extends string>(
  { state, reason, message }: Refusal<State, Reason>,
  move: Move | undefined,
): { state: State; move: Move | null; reason: Reason; message: string } {
  // After the end, the library refuses without looking at the move.
  const isSound = !NOT_A_MOVE.test(reason) && !(state as Status).over;
  return {
    state,
    move: isSound ? copyOf(move) ?? null : null,
    reason,
    message,
  };
}

/** A move may be the page's own array, which is not ours to keep or to freeze. */
export function copyOf<Move>(move: Move): Move {
  return Array.isArray(move) ? [...move] as Move : move;
}
