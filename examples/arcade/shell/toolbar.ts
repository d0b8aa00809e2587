// The caption, menu and buttons that every game has.
import { find, html, onPress } from "./dom.ts";
import { focusStage, say } from "./messages.ts";
import type { Session } from "./session.ts";
import { isDurable } from "./storage.ts";
import type { GameState } from "./types.ts";

export function offerTools<State extends GameState>(
  session: Session<State>,
): void {
  const { puzzles, stall } = session;
  onPress("#hint", () => showHint(session));
  onPress("#restart", () => session.restart());
  onPress("#today", () => session.open(puzzles.today(session.state)));
  onPress("#another", () => session.open(puzzles.another(session.state)));
  onPress("#again", () => {
    session.restart();
    focusStage();
  });

  const warnIfUnsaved = (): void => {
    find("#unsaved", HTMLElement).hidden = isDurable();
  };
  session.on("moved", warnIfUnsaved);
  session.on("opened", () => {
    const { state } = session;
    find("#caption", HTMLElement).textContent = stall.caption(state);
    find("#today-badge", HTMLElement).hidden = !puzzles.isToday(state);
    listUnfinished(session);
    warnIfUnsaved();
  });
  offerLevels(session);
}

function showHint<State extends GameState>(session: Session<State>): void {
  const { stall, stage, view } = session;
  view.interrupt?.();
  // On the stage's queue, so that the hint points at the position that it is for.
  stage.run(() => {
    const { state } = session;
    const move = stall.rules.hint(state);
    if (move !== null) say(`Hint: ${view.showHint(move)}`);
    else if (state.over) say("The game is over, so there is nothing to hint.");
    else say("No move wins from here. Try a restart.");
  });
}

function offerLevels<State extends GameState>(session: Session<State>): void {
  const { puzzles, stall: { levels, offersNextLevel } } = session;
  const openLevel = (index: number): void =>
    session.open(puzzles.atLevel(index, session.state));

  const menu = find("#level", HTMLSelectElement);
  const unlisted = new Option("A level from a link");
  unlisted.disabled = unlisted.hidden = true;
  menu.append(...levels.map(({ name }) => new Option(name)), unlisted);
  menu.addEventListener("change", () => openLevel(menu.selectedIndex));
  find("#levels", HTMLElement).hidden = levels.length < 2;

  let nextLevel: number | undefined;
  const onward = onPress("#onward", () => {
    if (nextLevel) openLevel(nextLevel);
    else session.open(puzzles.another(session.state));
    focusStage();
  });

  function update(): void {
    const index = puzzles.levelIndex(session.state);
    const climbs = offersNextLevel && session.state.phase === "won" &&
      index >= 0 && index + 1 < levels.length;
    menu.selectedIndex = index < 0 ? unlisted.index : index;
    nextLevel = climbs ? index + 1 : undefined;
    onward.textContent = climbs ? "Next level" : "Another puzzle";
  }
  session.on("opened", update);
  session.on("moved", update);
}

function listUnfinished<State extends GameState>(
  session: Session<State>,
): void {
  const { saves, stall } = session;
  const entries = saves.otherThan(session.state).map((game) => {
    const moves = stall.rules.history(game).length;
    const button = html(
      "button",
      html("bdi", stall.caption(game)),
      html("small", moves === 1 ? "1 move" : `${moves} moves`),
    );
    button.addEventListener("click", () => {
      session.open(game);
      focusStage();
    });
    return html("li", button);
  });
  find("#unfinished ul", HTMLElement).replaceChildren(...entries);
  find("#unfinished", HTMLElement).hidden = entries.length === 0;
}
