// The level menu, and the button that leads on from a finished game.
import { find, onPress } from "./dom.ts";
import { focusStage } from "./focus.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

/** The keys that change a closed menu one entry at a time. */
const STEPPING_KEYS = /^(Arrow|Page|Home$|End$)/;

export function offerLevels<State extends GameState>(
  session: Session<State>,
): void {
  const { puzzles, stall: { levels, offersNextLevel } } = session;
  const openLevel = (index: number): void =>
    session.open(puzzles.atLevel(index, session.state));

  const menu = find("#level", HTMLSelectElement);
  const unlisted = new Option("Not a classic level");
  unlisted.disabled = unlisted.hidden = true;
  menu.append(...levels.map(({ name }) => new Option(name)), unlisted);
  menu.addEventListener("change", () => openLevel(menu.selectedIndex));
  returnFocusOnceChosen(menu);
  find("#levels", HTMLElement).hidden = levels.length < 2;

  let nextLevel: number | undefined;
  const onward = onPress("#onward", () => {
    if (nextLevel) openLevel(nextLevel);
    else session.open(puzzles.another(session.state));
  });

  session.on("changed", () => {
    const index = puzzles.levelIndex(session.state);
    const climbs = offersNextLevel && session.state.phase === "won" &&
      index >= 0 && index + 1 < levels.length;
    menu.selectedIndex = index < 0 ? unlisted.index : index;
    nextLevel = climbs ? index + 1 : undefined;
    onward.textContent = climbs ? "Next level" : "Another puzzle";
  });
}

/** Someone stepping through the levels with the arrows keeps the menu until Enter or Escape. */
function returnFocusOnceChosen(menu: HTMLSelectElement): void {
  let stepping = false;
  menu.addEventListener("keydown", (event) => {
    if (stepping && (event.key === "Enter" || event.key === "Escape")) {
      event.preventDefault();
      focusStage();
    }
    stepping = STEPPING_KEYS.test(event.key) && !event.altKey;
  });
  for (const type of ["pointerdown", "blur"]) {
    menu.addEventListener(type, () => stepping = false);
  }
  menu.addEventListener("change", () => {
    if (!stepping) focusStage();
  });
}
