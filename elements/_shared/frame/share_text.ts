// A result in a few lines, which give away no move.
import type { Status } from "@village-fete/games";
import { type GameRecord, helpWith, isSame } from "../progress/record.ts";
import type { Session } from "../progress/session.ts";
import { type Verdict, verdictOn } from "../progress/verdict.ts";
import {
  helpClause,
  LINES,
  nameOfGraded,
  shareHeading,
  verdictLine,
} from "../words/words.ts";

const EMBLEMS: Record<Verdict, string> = {
  Perfect: "🏆",
  Won: "🏵️",
  Lost: "🌧️",
};

/** The game that sharing tells of. A day's is the first, since any later try knows the puzzle. */
export function resultToShare<State extends Status>(
  { first, game, graded }: GameRecord<State>,
): State | undefined {
  if (graded?.daily) return first;
  return first && game.over ? game : undefined;
}

/** Gives no lines unless the player has a result of their own to tell. */
export function resultLines<State extends Status>(
  { record, stall: { rules, words } }: Session<State>,
  puzzleName?: string,
): string[] {
  const result = resultToShare(record);
  if (!result) return [];
  const { graded, best } = record;
  const help = helpWith(rules, record, result);
  const verdict = verdictOn(rules, result, help);
  const summary = words.summary(result);
  const lines = [
    shareHeading(words.TITLE),
    puzzleName ?? (graded ? nameOfGraded(graded) : words.caption(result)),
    `${EMBLEMS[verdict]} ${verdictLine(verdict, help)}: ${summary}`,
  ];
  if (graded?.daily && best && !isSame(rules, best, result)) {
    const laterHelp = helpClause(helpWith(rules, record, best));
    lines.push(`${LINES.laterTry}: ${words.summary(best)}${laterHelp}`);
  }
  return lines;
}
