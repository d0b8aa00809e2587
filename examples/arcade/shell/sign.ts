// The lines that say which puzzle this is, and how it stands.
import { find } from "./dom.ts";
import { CLOCK_POLL_MS, today } from "./fete/days.ts";
import { dayOf } from "./fete/graded.ts";
import { showLine } from "./messages.ts";
import { isSame } from "./saves/record.ts";
import { isDurable } from "./saves/storage.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";
import { captionOf } from "./words.ts";

const UNSAVED =
  "This browser’s storage is full or blocked, so this game is not being saved. To keep it, share a link with your moves.";

export function keepSign<State extends GameState>(
  session: Session<State>,
): void {
  const { puzzles, stall } = session;
  // The fete goes by the player's date, and the classic puzzles by UTC's.
  const readDates = (): string => `${today()} ${puzzles.todaysSeed()}`;
  let dates = readDates();
  const showBadge = (): void => {
    dates = readDates();
    const { graded, game } = session.record;
    const isToday = graded ? dayOf(graded) === today() : puzzles.isToday(game);
    find("#today-badge", HTMLElement).hidden = !isToday;
  };
  setInterval(() => {
    if (dates !== readDates()) showBadge();
  }, CLOCK_POLL_MS);

  session.on("opened", () => {
    const { game, graded } = session.record;
    find("#caption", HTMLElement).textContent = captionOf(stall, game, graded);
    showBadge();
  });
  session.on("changed", () => {
    showLine("#result", resultsOffStage(session));
    find("#unsaved-badge", HTMLElement).hidden = isDurable();
    showLine("#unsaved", isDurable() ? "" : UNSAVED);
  });
}

function resultsOffStage<State extends GameState>(
  { record: { first, best, game, graded }, stall }: Session<State>,
): string {
  const lines: string[] = [];
  const shown = [game];
  const mention = (label: string, result: State | undefined): void => {
    if (!result || shown.some((it) => isSame(stall.rules, it, result))) return;
    shown.push(result);
    lines.push(`${label}: ${stall.summary(result)}.`);
  };
  if (graded?.daily) mention("Your result for the day", first);
  mention("Your best on this puzzle", best);
  return lines.join(" ");
}
