// Says which day a puzzle belongs to and whether it counts, and points the way to today's.
import {
  canStillCount,
  dayOf,
  html,
  LAST_ZONE,
  onNewDay,
  set,
  today,
} from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";

const LATE = "It is too late to count for your streak.";
const EARLY = "This puzzle is for a later day. Today’s is still to play.";

export function showDayStatus(page: GamePage): void {
  const { frame, session } = page;
  const classicBadge = set(html("span", "Classic"), { id: "classic-badge" });
  frame.ui.find(".badges").append(classicBadge);
  frame.ui.find("#result").after(set(html("p"), { id: "late" }));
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
    classicBadge.hidden = page.levelIndex < 0;
    frame.ui.showLine(
      "#late",
      isLate ? LATE : isEarly && isTodayToPlay ? EARLY : "",
    );
    // Somebody who is catching up on an earlier fete stays on its day.
    const query = day ? `?day=${isLate ? day : "today"}` : "";
    for (const link of gameLinks) link.search = query;
  }

  session.on("opened", update);
  for (const zone of [undefined, LAST_ZONE]) {
    onNewDay(zone, update, frame.ui.signal);
  }
}
