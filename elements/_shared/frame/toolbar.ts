// The Hint, Restart and How to play buttons.
import { set } from "./dom.ts";
import type { FrameParts } from "./stage.ts";
import { write } from "./writing.ts";

export function offerTools(frame: FrameParts): void {
  const { ui, session, words } = frame;
  ui.onPress("#hint", () => showHint(frame));
  const restart = ui.onPress("#restart", () => session.restart());
  const again = ui.onPress("#again", () => session.restart());
  session.on("opened", () => {
    // In a shared game or in practice, both buttons lead to the player's own game.
    const isOwn = session.record.owner === "player";
    write(
      restart,
      words.phrase(isOwn ? "restartButton" : "playYourselfButton"),
    );
    write(
      again,
      words.phrase(isOwn ? "playAgainButton" : "playYourselfButton"),
    );
  }, { signal: ui.signal });

  const rules = ui.find("#rules");
  const help = ui.onPress("#help", () => {
    frame.view.interrupt?.();
    set(help, { "aria-expanded": rules.classList.toggle("open") });
  });
  ui.keys.bind({ escape: () => help.click() }, {
    when: () => rules.classList.contains("open"),
  });
}

function showHint(frame: FrameParts): void {
  const { ui, session, stage, definition, view, words } = frame;
  view.interrupt?.();
  // The hint is queued behind any animation, so that it points at the position that it is for.
  stage.run(() => {
    const { state } = session;
    const move = session.rules.hint(state);
    if (move !== null) {
      view.showHint(move);
      ui.messages.say(words.phrase("hint", { state, move }));
      return session.countHint();
    }
    // Suggest Restart only in the player's own game. In any other, that button leaves the game.
    const canRestart = session.record.owner === "player" &&
      !ui.find("#restart").hidden;
    const undos = state.over ? null : definition.undosToWin?.(state) ?? null;
    ui.messages.say(words.phrase("noHint", { state, undos, canRestart }));
  });
}
