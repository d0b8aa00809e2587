// Hint, Restart and How to play.
import { set } from "./dom.ts";
import type { FrameParts } from "./stage.ts";
import { write } from "./writing.ts";

export function offerTools(frame: FrameParts): void {
  const { ui, session, words } = frame;
  ui.onPress("#hint", () => showHint(frame));
  const restart = ui.onPress("#restart", () => session.restart());
  const again = ui.onPress("#again", () => session.restart());
  session.on("opened", () => {
    // From anybody else's game, both lead to the player's own.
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
  // On the stage's queue, so that the hint points at the position that it is for.
  stage.run(() => {
    const { state } = session;
    const move = session.rules.hint(state);
    if (move !== null) {
      view.showHint(move);
      ui.messages.say(words.phrase("hint", { state, move }));
      return session.countHint();
    }
    // In any other game than the player's own, that button leads out of it.
    const canRestart = session.record.owner === "player" &&
      !ui.find("#restart").hidden;
    const undos = state.over ? null : definition.undosToWin?.(state) ?? null;
    ui.messages.say(words.phrase("noHint", { state, undos, canRestart }));
  });
}
