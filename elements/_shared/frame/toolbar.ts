// Hint, Restart and How to play.
import { set } from "./dom.ts";
import { labelsFor } from "./labels.ts";
import type { FrameParts } from "./stage.ts";
import { write } from "./writing.ts";

export function offerTools(frame: FrameParts): void {
  const { ui, session } = frame;
  ui.onPress("#hint", () => showHint(frame));
  for (const name of ["restart", "again"] as const) {
    const button = ui.onPress(`#${name}`, () => session.restart());
    session.on("opened", () => {
      write(button, labelsFor(frame, session.record.owner)[name]);
    }, { signal: ui.signal });
  }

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
