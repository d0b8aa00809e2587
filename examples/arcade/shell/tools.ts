// The site's own buttons, beside or below the game.
import { saveBackup } from "./backup.ts";
import type { GamePage } from "./game_page.ts";
import { find, onPress } from "./page.ts";

export function offerTools(page: GamePage): void {
  const { session, frame: { ui, view } } = page;
  const solver = ui.find("#solver");
  const watch = onPress("#watch", () => solver.click());
  new MutationObserver(() => watch.textContent = solver.textContent)
    .observe(solver, { childList: true });
  onPress("#today", () => page.openToday());
  onPress("#another", () => page.openAnother());
  onPress("#backup", () => {
    ui.messages.say(saveBackup());
    page.bringIntoView("#lines");
  });
  session.on("changed", () => {
    find("#unsaved").hidden = !session.isUnsaved;
  });

  const tools = find(".tools");
  // No game runs on while the player is looking at a menu.
  tools.addEventListener("pointerdown", () => view.interrupt?.());
  tools.addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".opens-game")) page.bringIntoView();
  });
}
