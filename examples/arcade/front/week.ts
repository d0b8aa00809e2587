// The week's seven days, which lead to earlier fetes.
import {
  addDays,
  gradeOn,
  GRADES,
  html,
  nameOfDay,
  set,
  today,
  WEEK_DAYS,
} from "../../../elements/for_arcade.ts";
import { FIRST_DAY } from "../shell/calendar.ts";
import { fill, find } from "../shell/page.ts";
import { FETE_GAMES } from "./games.ts";

export function showWeek(
  shown: string,
  doneOn: (day: string) => number,
): void {
  const monday = addDays(shown, 1 - gradeOn(shown));
  const entries = GRADES.map((_, index) => {
    const day = addDays(monday, index);
    const link = linkFor(day, doneOn(day));
    if (day === shown) set(link, { "aria-current": "date" });
    return html("li", link);
  });
  fill("#days", ...entries);

  const arrows = {
    "#earlier": addDays(monday, -1),
    "#later": addDays(monday, WEEK_DAYS),
  };
  for (const [selector, day] of Object.entries(arrows)) {
    const arrow = find<HTMLAnchorElement>(selector);
    arrow.href = addressOf(day);
    arrow.hidden = day < FIRST_DAY || day > today();
  }
  find("#to-today").hidden = shown === today();
}

/** A day that is still to come gets an anchor with no `href`. */
function linkFor(day: string, done: number): HTMLAnchorElement {
  const pips = FETE_GAMES.map((_, at) =>
    set(html("i"), { class: at < done ? "done" : "" })
  );
  const [weekday, date] = nameOfDay(day).split(" ");
  const face = html(
    "span",
    weekday!.slice(0, "Mon".length),
    html("b", date!),
    html("span", ...pips),
  );
  set(face, { class: "face", "aria-hidden": true });
  const label = `${nameOfDay(day)}: ${done} of ${FETE_GAMES.length} done`;
  const link = html("a", face, set(html("span", label), { class: "unseen" }));
  if (day <= today()) link.href = addressOf(day);
  return link;
}

function addressOf(day: string): string {
  return day === today() ? "./" : `?day=${day}`;
}
