// Each game's card: how the day's puzzle stands, and the way in to it.
import { getGame } from "@village-fete/games";
import {
  browserStoreOf,
  count,
  dailyOf,
  EASIEST_GRADE,
  gradeOn,
  played,
  Puzzle,
  Records,
  verdictLine,
} from "../../../elements/for_arcade.ts";
import type { FetePuzzle } from "../../../elements/profile.ts";
import { find } from "../shell/page.ts";
import { HARD_GRADE } from "../shell/puzzles.ts";
import type { FeteGame } from "./games.ts";

/** `puzzles` are the player's own of this game. */
export function showCard(
  game: FeteGame,
  day: string,
  puzzles: readonly FetePuzzle[],
): void {
  const card = `#${game.id}`;
  const puzzle = puzzles.find((it) =>
    it.day === day && it.grade === gradeOn(day)
  );
  const verdict = puzzle?.result?.verdict;
  const line = puzzle ? standingLine(game, day, puzzle) : "";
  find(card).dataset.verdict = verdict ?? "";
  // The card shows the day's result, so its link opens that result and not a later try.
  find<HTMLAnchorElement>(`${card} .play`).search = verdict
    ? `day=${day}&result`
    : `day=${day}`;
  const begin = line ? "Carry on" : "Play";
  find(`${card} .action`).textContent = verdict ? "Review or share" : begin;
  find(`${card} .standing`).textContent = line;
  find(`${card} .blurb`).hidden = Boolean(line);
  showOtherGrade(card, day, puzzles);
}

/** Links to the player's game of this day at another grade, or else offers a newcomer the easiest grade. */
function showOtherGrade(
  card: string,
  day: string,
  puzzles: readonly FetePuzzle[],
): void {
  const link = find<HTMLAnchorElement>(`${card} .easier`);
  const other = puzzles.find((it) =>
    it.day === day && it.grade !== gradeOn(day)
  );
  const { grade = EASIEST_GRADE, result } = other ?? {};
  find(`${card} .easier .offer`).textContent = other
    ? `Grade ${grade}: ${result?.verdict ?? "carry on"}`
    : "New? Try an easier one";
  link.search = `day=${day}&grade=${grade}${result ? "&result" : ""}`;
  const isNewcomer = !puzzles.some(({ result }) => result);
  link.hidden = !other && !(isNewcomer && gradeOn(day) >= HARD_GRADE);
}

/** The card's line about the player's game, which is replayed to get its figures. It is empty before the first move. */
function standingLine(
  { id, vocabulary }: FeteGame,
  day: string,
  { result }: FetePuzzle,
): string {
  const puzzle = Puzzle.graded(getGame(id), dailyOf(day));
  const record = new Records(browserStoreOf()).find(puzzle.label);
  const { first, shown } = played(puzzle, record);
  if (result && first) {
    return `${verdictLine(result.verdict, result)}: ${
      vocabulary.summary(first)
    }`;
  }
  const moves = puzzle.rules.history(shown.game).length;
  return moves > 0 ? `${count(moves, vocabulary.move)} so far` : "";
}
