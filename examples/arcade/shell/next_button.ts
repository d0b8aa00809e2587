// The button that leads on from a finished game.
import {
  button,
  type Offer,
  set,
  today,
} from "../../../elements/for_arcade.ts";
import { saveBackup } from "./backup.ts";
import type { GamePage } from "./game_page.ts";

export function offerNextButton(page: GamePage): void {
  const next = button("", () => nextStep(page).action?.());
  set(next, { id: "onward", class: "primary" });
  page.frame.ui.find("#outcome .buttons").prepend(next);
  page.session.on("changed", () => next.textContent = nextStep(page).label);
}

function nextStep(page: GamePage): Offer {
  const { levels, levelIndex, session } = page;
  const { state: game, record: { graded }, store } = session;
  // A game's folder that is hosted alone has no link home.
  const home = document.querySelector<HTMLAnchorElement>("a.home");
  if (graded?.daily && home) {
    // Leaving the page would lose a result that is not stored.
    if (store.isFailing) {
      const action = (): void => page.frame.ui.messages.say(saveBackup());
      return { label: "Save a backup", action };
    }
    const fete = new URL(home.href);
    if (graded.seed < today()) fete.search = `day=${graded.seed}`;
    return { label: "Back to the fete", action: () => location.assign(fete) };
  }
  const hasNext = levels[levelIndex]?.leadsOn && levels[levelIndex + 1];
  if (hasNext && game.phase === "won") {
    return {
      label: "Next level",
      action: () => page.openLevel(levelIndex + 1),
    };
  }
  return { label: "Another puzzle", action: () => page.openAnother() };
}
