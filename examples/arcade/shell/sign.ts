// The lines that say which puzzle this is, and how it stands.
import { find } from "./dom.ts";
import { showLine } from "./messages.ts";
import { isSame } from "./saves/record.ts";
import { isDurable } from "./saves/storage.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

/** The date is polled, since a timer set for midnight is late after a device sleeps. */
const DATE_POLL_MS = 1000;

const UNSAVED =
  "This browser’s storage is full or blocked, so this game is not being saved. To keep it, share a link with your moves.";

export function keepSign<State extends GameState>(
  session: Session<State>,
): void {
  const { puzzles, stall } = session;
  let day = puzzles.todaysSeed();
  const showBadge = (): void => {
    day = puzzles.todaysSeed();
    find("#today-badge", HTMLElement).hidden = !puzzles.isToday(session.state);
  };
  setInterval(() => {
    if (day !== puzzles.todaysSeed()) showBadge();
  }, DATE_POLL_MS);

  session.on("opened", () => {
    find("#caption", HTMLElement).textContent = stall.caption(session.state);
    showBadge();
  });
  session.on("changed", () => {
    const { best, game } = session.record;
    const isOffStage = best && !isSame(stall.rules, best, game);
    showLine(
      "#result",
      isOffStage ? `Your best on this puzzle: ${stall.summary(best)}.` : "",
    );
    find("#unsaved-badge", HTMLElement).hidden = isDurable();
    showLine("#unsaved", isDurable() ? "" : UNSAVED);
  });
}
