// Which result is shared, and what is told of it.
import type { Status } from "@village-fete/games";
import type { Rules } from "../progress/rules.ts";
import { isSame } from "../progress/logs.ts";
import type { GameRecord } from "../progress/record.ts";
import type { Session } from "../progress/session.ts";
import type { FeteShareFacts } from "../words/types.ts";
import { puzzleFacts, resultFacts, verdictFacts } from "./facts.ts";

/** The game that sharing tells of. A day's is the first, since any later try knows the puzzle. */
export function resultToShare<State extends Status>(
  { record: { first, graded }, state }: Session<State>,
): State | undefined {
  if (graded?.daily) return first;
  return first && state.over ? state : undefined;
}

export function shareFacts<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
  result: State,
  words: { date(day: string): string },
): FeteShareFacts<State> {
  const { graded, best } = record;
  const isBettered = graded?.daily && best && !isSame(best, result);
  return {
    ...verdictFacts(rules, record, result),
    ...puzzleFacts(words, graded),
    later: isBettered ? resultFacts(record, best) : null,
  };
}
