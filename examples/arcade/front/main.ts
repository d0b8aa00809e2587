// The front page: today's fete, or the one of the day that the link names.
import {
  count,
  gradeOn,
  GRADES,
  MINUTE_MS,
  nameOfDay,
  today,
} from "../../../elements/for_arcade.ts";
import { FeteProfile } from "../../../elements/profile.ts";
import { type Rescue, rescueIn } from "../history/rescue.ts";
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

const profile = new FeteProfile();
let puzzles = profile.puzzles();
let calendar = profile.today();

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
  puzzles = profile.puzzles();
  calendar = profile.today();
  const day = chooseDay();
  // A day's puzzle at another grade keeps the streak, but does not count as done.
  const done = puzzles
    .filter(({ day, grade, result }) =>
      day && result && grade === gradeOn(day)
    );
  const doneOn = (day: string): number =>
    done.filter((it) => it.day === day).length;

  showLine("#day", `${day === today() ? "Today, " : ""}${nameOfDay(day)}`);
  showLine("#grade", `${gradeOn(day)} of ${GRADES.length}`);
  showLine("#done", `${doneOn(day)} of ${FETE_GAMES.length}`);
  showLine("#streak", count(calendar.streak, "day"));
  showLine("#best-streak", count(calendar.bestStreak, "day"));
  showTimeLeft();
  showWeek(day, doneOn);
  for (const game of FETE_GAMES) {
    showCard(game, day, puzzles.filter((it) => it.game === game.id));
  }
  showTallies(done);
}

function showTimeLeft(): void {
  const minutes = Math.ceil((calendar.endsAt - Date.now()) / MINUTE_MS);
  const hours = Math.floor(minutes / HOUR_MINUTES);
  const rest = `${minutes % HOUR_MINUTES}m`;
  showLine("#next", hours ? `${hours}h ${rest}` : rest);

  const rescue = rescueIn(puzzles, calendar.day, Date.now());
  find("#rescue").hidden = !rescue;
  if (rescue) offerRescue(rescue);
}

function offerRescue({ day, streak, begun }: Rescue): void {
  showLine(
    "#rescue span",
    `There is still time to keep your streak of ${count(streak, "day")}.`,
  );
  const task = begun ? "Finish your" : "Play a";
  showLine("#rescue a", `${task} puzzle of ${nameOfDay(day)}`);
  find<HTMLAnchorElement>("#rescue a").href = begun
    ? `${begun.game}/?day=${day}&grade=${begun.grade}`
    : `?day=${day}`;
}

showFete();
offerHistory();
workOffline();
profile.addEventListener("change", showFete);
setInterval(() => {
  if (calendar.day === today()) showTimeLeft();
  else showFete();
}, CLOCK_POLL_MS);
