// The week's seven days, which lead to earlier fetes.
import { find, html, set } from "../shell/dom.ts";
import {
  addDays,
  FIRST_DAY,
  formatDay,
  gradeOn,
  nameOfDay,
  today,
  WEEK_DAYS,
} from "../shell/fete/days.ts";
import { GRADES } from "../shell/fete/graded.ts";
import type { Attendance } from "../shell/saves/attendance.ts";
import { IDS } from "./games.ts";

export function showWeek(
  shown: string,
  attendance: readonly Attendance[],
): void {
  const monday = addDays(shown, 1 - gradeOn(shown));
  const entries = GRADES.map((_, index) => {
    const day = addDays(monday, index);
    const done = attendance.filter((it) => it.day === day).length;
    const link = linkFor(day, done);
    if (day === shown) set(link, { "aria-current": "date" });
    return html("li", link);
  });
  find("#days", HTMLElement).replaceChildren(...entries);

  const arrows = {
    "#earlier": addDays(monday, -1),
    "#later": addDays(monday, WEEK_DAYS),
  };
  for (const [selector, day] of Object.entries(arrows)) {
    const arrow = find(selector, HTMLAnchorElement);
    arrow.href = addressOf(day);
    arrow.hidden = day < FIRST_DAY || day > today();
  }
  find("#to-today", HTMLElement).hidden = shown === today();
}

/** A day that is still to come is a link to nowhere. */
function linkFor(day: string, done: number): HTMLAnchorElement {
  const pips = IDS.map((_, index) => {
    const pip = html("i");
    pip.classList.toggle("done", index < done);
    return pip;
  });
  const face = html(
    "span",
    formatDay(day, { weekday: "short" }),
    html("b", formatDay(day, { day: "numeric" })),
    html("span", ...pips),
  );
  set(face, { class: "face", "aria-hidden": true });
  const label = html(
    "span",
    `${nameOfDay(day)}: ${done} of ${IDS.length} done`,
  );
  label.className = "unseen";
  const link = html("a", face, label);
  if (day <= today()) link.href = addressOf(day);
  return link;
}

function addressOf(day: string): string {
  return day === today() ? "./" : `?day=${day}`;
}
