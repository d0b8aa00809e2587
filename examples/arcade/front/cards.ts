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
import { isNewcomerIn } from "../history/attendance.ts";
import { find } from "../shell/page.ts";
import { DAUNTING_GRADE } from "../shell/puzzles.ts";
import type { FeteGame } from "./games.ts";

interface Standing {
  readonly action: string;
  /** In place of the game's blurb. */
  readonly line?: string;
  readonly verdict?: Verdict;
}

export function showCard(game: FeteGame, day: string): void {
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
  const easier = find(`${card} .easier`, HTMLAnchorElement);
  easier.search = `day=${day}&grade=${EASIEST_GRADE}`;
  easier.hidden = dailyOf(day).grade < DAUNTING_GRADE ||
    !isNewcomerIn(game.records);
}

function standingOf({ records, terms }: FeteGame, day: string): Standing {
  const { rules } = records;
  const daily = dailyOf(day);
  const record = records.own(rules.create(daily), daily);
  const { first, game } = record;
  if (first) {
    const help = helpWith(rules, record, first);
    const verdict = verdictOn(rules, first, help);
    const line = `${verdictLine(verdict, help)}: ${terms.summary(first)}`;
    return { action: "Review or share", line, verdict };
  }
  const moves = rules.history(game).length;
  if (moves === 0) return { action: "Play" };
  return { action: "Carry on", line: `${count(moves, terms.move)} so far` };
}
