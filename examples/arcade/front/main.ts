// The front page: today's fete, or the one of the day that the link names.
import { find } from "../shell/dom.ts";
import {
  CLOCK_POLL_MS,
  faultInDay,
  gradeOn,
  MINUTE_MS,
  msUntilTomorrow,
  nameOfDay,
  today,
} from "../shell/fete/days.ts";
import { GRADES } from "../shell/fete/graded.ts";
import { attendanceAt, streakOf } from "../shell/saves/attendance.ts";
import { onWriteElsewhere } from "../shell/saves/storage.ts";
import { count } from "../shell/words.ts";
import { showCard } from "./cards.ts";
import { IDS } from "./games.ts";
import { showWeek } from "./week.ts";

const HOUR_MINUTES = 60;

let drawnOn = today();

function write(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** The link's day if it has a fete. Otherwise today, with a notice of why. */
function chooseDay(): string {
  const asked = new URLSearchParams(location.search).get("day") ?? "today";
  const day = asked === "today" ? today() : asked;
  const fault = faultInDay(day);
  write(
    "#fault",
    fault ? `This link cannot be opened. ${fault} Here is today’s fete.` : "",
  );
  return fault ? today() : day;
}

function showFete(): void {
  drawnOn = today();
  const day = chooseDay();
  const attendance = IDS.flatMap(attendanceAt);
  const done = attendance.filter((it) => it.day === day).length;
  write("#day", day === today() ? `Today, ${nameOfDay(day)}` : nameOfDay(day));
  write("#grade", `${gradeOn(day)} of ${GRADES.length}`);
  write("#done", `${done} of ${IDS.length}`);
  write("#streak", count(streakOf(attendance), "day"));
  showCountdown();
  showWeek(day, attendance);
  for (const id of IDS) showCard(id, day);
}

function showCountdown(): void {
  const minutes = Math.ceil(msUntilTomorrow() / MINUTE_MS);
  const hours = Math.floor(minutes / HOUR_MINUTES);
  const rest = `${minutes % HOUR_MINUTES}m`;
  write("#next", hours ? `${hours}h ${rest}` : rest);
}

showFete();
onWriteElsewhere(showFete);
// Back can bring the page out of the browser's cache exactly as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) showFete();
});
setInterval(() => {
  if (drawnOn === today()) showCountdown();
  else showFete();
}, CLOCK_POLL_MS);
