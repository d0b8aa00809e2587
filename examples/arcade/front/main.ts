// The front page: today's fete, or the one of the day that the link names.
import {
  addDays,
  browserStore,
  canStillCount,
  count,
  gradeOn,
  GRADES,
  MINUTE_MS,
  nameOfDay,
  nextMidnight,
  today,
} from "../../../elements/for_arcade.ts";
import { attendanceIn, daysBegunIn } from "../history/attendance.ts";
import { Streaks } from "../history/streaks.ts";
import { faultInDay } from "../shell/calendar.ts";
import { workOffline } from "../shell/offline.ts";
import { find, showLine } from "../shell/page.ts";
import { showCard } from "./cards.ts";
import { FETE_GAMES } from "./games.ts";
import { offerHistory } from "./history.ts";
import { showTallies } from "./tallies.ts";
import { showWeek } from "./week.ts";

const HOUR_MINUTES = 60;
const CLOCK_POLL_MS = 1000;
const LULL_MS = 100;

let drawnOn = today();
let streaks = new Streaks([]);
let daysBegun: string[] = [];
let redraw: ReturnType<typeof setTimeout> | undefined;

/** The link's day if it has a fete. Otherwise today, with a notice of why. */
function chooseDay(): string {
  const asked = new URLSearchParams(location.search).get("day") ?? "today";
  const day = asked === "today" ? today() : asked;
  const fault = faultInDay(day);
  showLine(
    "#fault",
    fault && `This link cannot be opened. ${fault} Here is today’s fete.`,
  );
  return fault ? today() : day;
}

function showFete(): void {
  drawnOn = today();
  const day = chooseDay();
  const byGame = new Map(
    FETE_GAMES.map((it) => [it, attendanceIn(it.records)]),
  );
  const attendance = [...byGame.values()].flat();
  const doneOn = (day: string): number =>
    attendance.filter((it) => it.isOfFete && it.day === day).length;
  streaks = new Streaks(
    attendance.filter((it) => it.onTime).map((it) => it.day),
  );
  daysBegun = FETE_GAMES.flatMap((it) => daysBegunIn(it.records));
  showLine("#day", `${day === today() ? "Today, " : ""}${nameOfDay(day)}`);
  showLine("#grade", `${gradeOn(day)} of ${GRADES.length}`);
  showLine("#done", `${doneOn(day)} of ${FETE_GAMES.length}`);
  showLine("#streak", count(streaks.currentAt(Date.now()), "day"));
  showLine("#best-streak", count(streaks.best, "day"));
  showTimeLeft();
  showWeek(day, doneOn);
  for (const game of FETE_GAMES) showCard(game, day, byGame.get(game)!);
  showTallies(byGame);
}

function showTimeLeft(): void {
  const minutes = Math.ceil((nextMidnight() - Date.now()) / MINUTE_MS);
  const hours = Math.floor(minutes / HOUR_MINUTES);
  const rest = `${minutes % HOUR_MINUTES}m`;
  showLine("#next", hours ? `${hours}h ${rest}` : rest);

  const missed = streaks.dayToRescue(Date.now(), daysBegun);
  find("#rescue", HTMLElement).hidden = !missed;
  if (!missed) return;
  const streak = count(streaks.endingOn(addDays(missed, -1)), "day");
  showLine(
    "#rescue span",
    `There is still time to keep your streak of ${streak}.`,
  );
  const task = canStillCount(missed, Date.now()) ? "Play a" : "Finish your";
  showLine("#rescue a", `${task} puzzle of ${nameOfDay(missed)}`);
  find("#rescue a", HTMLAnchorElement).search = `day=${missed}`;
}

showFete();
offerHistory(showFete);
workOffline();
const showIfSeen = (): void => void (document.hidden || showFete());
// A restore in another tab makes thousands of writes, and one redraw does for them all.
browserStore.onWriteElsewhere(() => {
  clearTimeout(redraw);
  redraw = setTimeout(showIfSeen, LULL_MS);
});
document.addEventListener("visibilitychange", showIfSeen);
setInterval(() => {
  if (drawnOn === today()) showTimeLeft();
  else showFete();
}, CLOCK_POLL_MS);
