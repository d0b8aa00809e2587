// The menus of classic levels and of grades.
import { GRADES } from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { find } from "./page.ts";
import { anyAtGrade } from "./puzzles.ts";

/** The keys that change a closed menu one entry at a time. */
const STEPPING_KEYS = /^(Arrow|Page|Home$|End$)/;

export function offerLevels(page: GamePage): void {
  const { levels, session, frame } = page;
  const backToGame = (): void => {
    frame.ui.focusStage();
    page.bringIntoView();
  };
  const showLevel = fillMenu(
    "#level",
    "Classic games",
    levels.map(({ name }) => name),
    (index) => page.openLevel(index),
    backToGame,
  );
  const showGrade = fillMenu(
    "#grade",
    "Practice",
    GRADES.map((grade) => `Grade ${grade}`),
    (index) => page.openGraded(anyAtGrade(GRADES[index]!)),
    backToGame,
  );

  session.on("changed", () => {
    const index = page.levelIndex;
    showLevel(index);
    // A menu of one level is still the way back to it from any other puzzle.
    find("#levels").hidden = levels.length < 2 && index >= 0;
    const { graded } = session.record;
    showGrade(graded && !graded.daily ? GRADES.indexOf(graded.grade) : -1);
  });
}

/** Fills a menu. The returned function selects an entry by its index, or the prompt for -1. */
function fillMenu(
  selector: string,
  promptText: string,
  names: readonly string[],
  choose: (index: number) => void,
  backToGame: () => void,
): (index: number) => void {
  const menu = find<HTMLSelectElement>(selector);
  const prompt = new Option(promptText);
  prompt.disabled = prompt.hidden = true;
  const entries = names.map((name) => new Option(name));
  // The prompt comes first, so that the down arrow leads from it to the entries.
  menu.append(...entries);
  menu.addEventListener(
    "change",
    () => choose(entries.findIndex(({ selected }) => selected)),
  );
  returnFocusOnceChosen(menu, backToGame);
  return (index) => {
    if (index < 0) menu.prepend(prompt);
    else prompt.remove();
    (entries[index] ?? prompt).selected = true;
  };
}

/** Someone stepping through the levels with the arrows keeps the menu until Enter or Escape. */
function returnFocusOnceChosen(
  menu: HTMLSelectElement,
  backToGame: () => void,
): void {
  let stepping = false;
  menu.addEventListener("keydown", (event) => {
    if (stepping && (event.key === "Enter" || event.key === "Escape")) {
      event.preventDefault();
      backToGame();
    }
    stepping = STEPPING_KEYS.test(event.key) && !event.altKey;
  });
  for (const type of ["pointerdown", "blur"]) {
    menu.addEventListener(type, () => stepping = false);
  }
  menu.addEventListener("change", () => {
    if (!stepping) backToGame();
  });
}
