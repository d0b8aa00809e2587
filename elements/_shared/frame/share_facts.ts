// Chooses the result to share, and gathers the data for its text.
import { isSame } from "../progress/logs.ts";
import type { GameState } from "../progress/rules.ts";
import type { Session } from "../progress/session.ts";
import type { FeteShareFacts } from "../words/types.ts";
import { puzzleFacts, resultFacts } from "./facts.ts";
import { squaresFor } from "./squares.ts";

/** A daily puzzle shares its first result, since in any later try the player knows the puzzle. */
export function resultToShare(
  { record: { first, graded }, state }: Session,
): GameState | undefined {
  if (graded?.daily) return first;
  return first && state.over ? state : undefined;
}

/** Gives nothing if there is no result to share. */
export function shareFacts(
  session: Session,
  words: { date(day: string): string },
): FeteShareFacts<GameState> | undefined {
  const result = resultToShare(session);
  if (!result) return undefined;
  const { rules, record } = session;
  const { graded, best } = record;
  const isBettered = graded?.daily && best && !isSame(best, result);
  return {
    ...resultFacts(record, result),
    ...puzzleFacts(words, graded),
    later: isBettered ? resultFacts(record, best) : null,
    squares: squaresFor(rules, result),
  };
}
