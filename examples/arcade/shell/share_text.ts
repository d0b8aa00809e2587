// A result in a few lines, which give away no move.
import { titleOf } from "../../titles.ts";
import { nameOfDay } from "./fete/days.ts";
import { nameOfGraded } from "./fete/graded.ts";
import { type Verdict, verdictOn } from "./fete/verdict.ts";
import { isSame } from "./saves/record.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

const EMBLEMS: Record<Verdict, string> = {
  Perfect: "🏆",
  Won: "🏵️",
  Lost: "🌧️",
};

/** Gives no lines unless the player has a result of their own to tell. */
export function resultLines<State extends GameState>(
  session: Session<State>,
): string[] {
  const { stall, record: { first, best, game, graded } } = session;
  if (!first) return [];
  const tell = (result: State): string => {
    const verdict = verdictOn(stall.rules, result);
    return `${EMBLEMS[verdict]} ${verdict}: ${stall.summary(result)}`;
  };
  const lines = [
    `Village Fete: ${titleOf(stall.rules.ID)}`,
    nameOfPuzzle(session),
  ];
  if (!graded?.daily) return game.over ? [...lines, tell(game)] : [];

  // A day's result is the first, since any later try knows the puzzle.
  lines.push(tell(first));
  if (best && !isSame(stall.rules, best, first)) {
    lines.push(`On a later try: ${stall.summary(best)}`);
  }
  return lines;
}

function nameOfPuzzle<State extends GameState>(
  { puzzles, stall, record: { game, graded } }: Session<State>,
): string {
  if (graded) return nameOfGraded(graded);
  const caption = stall.caption(game);
  if (!puzzles.isToday(game)) return caption;
  return `${nameOfDay(puzzles.todaysSeed())}, classic · ${caption}`;
}
