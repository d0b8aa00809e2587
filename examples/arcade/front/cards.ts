// Each game's card: how the day's puzzle stands, and the way in to it.
import type { GameId } from "@village-fete/games";
import { find } from "../shell/dom.ts";
import { dailyOf, DAUNTING_GRADE, queryOf } from "../shell/fete/graded.ts";
import { type Verdict, verdictOn } from "../shell/fete/verdict.ts";
import { isNewcomerTo } from "../shell/saves/attendance.ts";
import { Records } from "../shell/saves/records.ts";
import { count } from "../shell/words.ts";
import { rulesOf, summaryOf } from "./games.ts";

interface Standing {
  readonly action: string;
  /** In place of the game's blurb. */
  readonly line?: string;
  readonly verdict?: Verdict;
}

export function showCard(id: GameId, day: string): void {
  const card = `#${id}`;
  const daily = dailyOf(day);
  const { action, line, verdict } = standingOf(id, day);
  find(card, HTMLElement).dataset.verdict = verdict ?? "";
  find(`${card} .play`, HTMLAnchorElement).search = String(queryOf(daily));
  find(`${card} .action`, HTMLElement).textContent = action;
  find(`${card} .standing`, HTMLElement).textContent = line ?? "";
  find(`${card} .blurb`, HTMLElement).hidden = Boolean(line);
  find(`${card} .easier`, HTMLElement).hidden = daily.grade < DAUNTING_GRADE ||
    !isNewcomerTo(id);
}

function standingOf(id: GameId, day: string): Standing {
  const rules = rulesOf(id);
  const daily = dailyOf(day);
  const { first, game } = new Records(rules).own(rules.create(daily), daily);
  if (first) {
    const verdict = verdictOn(rules, first);
    const line = `${verdict}: ${summaryOf(first)}`;
    return { action: "Review or share", line, verdict };
  }
  const moves = rules.history(game).length;
  if (moves === 0) return { action: "Play" };
  return { action: "Carry on", line: `${count(moves, "move")} so far` };
}
