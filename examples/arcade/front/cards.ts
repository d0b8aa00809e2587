// Each game's card: how the day's puzzle stands, and the way in to it.
import {
  count,
  dailyOf,
  EASIEST_GRADE,
  helpWith,
  type Verdict,
  verdictLine,
  verdictOn,
} from "../../../elements/for_arcade.ts";
import { type Attendance, isNewcomerIn } from "../history/attendance.ts";
import { find } from "../shell/page.ts";
import { DAUNTING_GRADE } from "../shell/puzzles.ts";
import type { FeteGame } from "./games.ts";

interface Standing {
  readonly action: string;
  /** In place of the game's blurb. */
  readonly line?: string;
  readonly verdict?: Verdict;
}

export function showCard(
  game: FeteGame,
  day: string,
  attendance: readonly Attendance[],
): void {
  const card = `#${game.id}`;
  const { action, line, verdict } = standingOf(game, day);
  find(card, HTMLElement).dataset.verdict = verdict ?? "";
  // The card tells of the day's result, so it opens that, and not a later try.
  find(`${card} .play`, HTMLAnchorElement).search = verdict
    ? `day=${day}&result`
    : `day=${day}`;
  find(`${card} .action`, HTMLElement).textContent = action;
  find(`${card} .standing`, HTMLElement).textContent = line ?? "";
  find(`${card} .blurb`, HTMLElement).hidden = Boolean(line);
  showOtherGrade(game, day, attendance);
}

/** Tells of the day's result at another grade, or else offers a newcomer the easiest. */
function showOtherGrade(
  { id, records }: FeteGame,
  day: string,
  attendance: readonly Attendance[],
): void {
  const link = find(`#${id} .easier`, HTMLAnchorElement);
  const offer = find(`#${id} .easier .offer`, HTMLElement);
  const done = attendance.find((it) => it.day === day && !it.isOfFete);
  if (done) {
    offer.textContent = `Grade ${done.grade}: ${done.verdict ?? "done"}`;
    link.search = `day=${day}&grade=${done.grade}&result`;
  } else {
    offer.textContent = "New? Try an easier one";
    link.search = `day=${day}&grade=${EASIEST_GRADE}`;
  }
  const isDaunting = dailyOf(day).grade >= DAUNTING_GRADE;
  link.hidden = !done && !(isDaunting && isNewcomerIn(records));
}

function standingOf({ records, vocabulary }: FeteGame, day: string): Standing {
  const { rules } = records;
  const daily = dailyOf(day);
  const record = records.own(rules.create(daily), daily);
  const { first, game } = record;
  if (first) {
    const help = helpWith(record, first);
    const verdict = verdictOn(rules, record, first);
    const line = `${verdictLine(verdict, help)}: ${vocabulary.summary(first)}`;
    return { action: "Review or share", line, verdict };
  }
  const moves = rules.history(game).length;
  if (moves === 0) return { action: "Play" };
  return {
    action: "Carry on",
    line: `${count(moves, vocabulary.move)} so far`,
  };
}
