// Says which day a puzzle belongs to and whether it counts, and points the way to today's.
import {
  canStillCount,
  dayOf,
  html,
  LAST_ZONE,
  onNewDay,
  today,
  writeLine,
} from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import type { GameState } from "./puzzles.ts";

const LATE = "This day is over, so its puzzle cannot count for your streak.";
const EARLY = "This puzzle is for a later day. Today’s is still to play.";

export function showDayStatus<State extends GameState>(
  page: GamePage<State>,
): void {
  const { frame, session } = page;
  const classicBadge = html("span", "Classic");
  classicBadge.id = "classic-badge";
  frame.ui.find(".badges", HTMLElement).append(classicBadge);
  const dayLine = html("p");
  dayLine.id = "late";
  frame.ui.find("#result", HTMLElement).after(dayLine);
  const gameLinks = document.querySelectorAll<HTMLAnchorElement>("a.game");

  function update(): void {
    const { graded, onTime, owner } = session.record;
    const day = dayOf(graded);
    const isPast = day !== undefined && day < today();
    const isLate = isPast && owner === "player" &&
      !onTime && !canStillCount(day, Date.now());
    const isEarly = day !== undefined && day > today();
    const isTodayToPlay = (isPast || isEarly) && !page.isTodayDone;
    frame.showDay(
      day === today(),
      isTodayToPlay ? () => page.openToday() : undefined,
    );
    classicBadge.hidden = !page.isClassic;
    if (isLate) writeLine(dayLine, LATE);
    else writeLine(dayLine, isEarly && isTodayToPlay ? EARLY : undefined);
    // Somebody who is catching up on an earlier fete stays on its day.
    const query = day ? `?day=${isLate ? day : "today"}` : "";
    for (const link of gameLinks) link.search = query;
  }

  session.on("opened", update);
  for (const zone of [undefined, LAST_ZONE]) {
    onNewDay(zone, update, frame.ui.signal);
  }
}
