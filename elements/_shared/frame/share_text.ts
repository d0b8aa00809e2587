// Which result is shared, and what is told of it.
import type { FullGame, Status } from "@village-fete/games";
import { type GameRecord, isSame } from "../progress/record.ts";
import type { FeteShareFacts } from "../words/types.ts";
import { puzzleFacts, resultFacts, verdictFacts } from "./facts.ts";

/** The game that sharing tells of. A day's is the first, since any later try knows the puzzle. */
export function resultToShare<State extends Status>(
  { first, game, graded }: GameRecord<State>,
): State | undefined {
  if (graded?.daily) return first;
  return first && game.over ? game : undefined;
}

export function shareFacts<State extends Status>(
  rules: FullGame<State>,
  record: GameRecord<State>,
  result: State,
  words: { date(day: string): string },
): FeteShareFacts<State> {
  const { graded, best } = record;
  const isBettered = graded?.daily && best && !isSame(rules, best, result);
  return {
    ...verdictFacts(rules, record, result),
    ...puzzleFacts(words, graded),
    later: isBettered ? resultFacts(rules, record, best) : null,
  };
}
