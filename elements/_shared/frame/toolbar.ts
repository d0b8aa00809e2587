// Hint, Restart and How to play.
import type { Status } from "@village-fete/games";
import { set } from "./dom.ts";
import type { FrameParts } from "./parts.ts";
import { hintLine, LINES, RESTARTS } from "../words/words.ts";

export function offerTools<State extends Status>(
  frame: FrameParts<State>,
): void {
  const { host, session } = frame;
  host.onPress("#hint", () => showHint(frame));
  for (const name of ["restart", "again"] as const) {
    const button = host.onPress(`#${name}`, () => session.restart());
    session.on("opened", () => {
      button.textContent = RESTARTS[session.record.owner][name];
    }, { signal: host.signal });
  }

  const rules = host.find("#rules", HTMLElement);
  const help = host.onPress("#help", () => {
    frame.view.interrupt?.();
    set(help, { "aria-expanded": rules.classList.toggle("open") });
  });
  host.keys.bind({ escape: () => help.click() }, {
    when: () => rules.classList.contains("open"),
  });
}

function showHint<State extends Status>(frame: FrameParts<State>): void {
  const { host, session, stage, view } = frame;
  const { rules, words } = session.stall;
  view.interrupt?.();
  // On the stage's queue, so that the hint points at the position that it is for.
  stage.run(() => {
    const { state } = session;
    const move = rules.hint(state);
    if (move !== null) {
      host.voice.say(hintLine(view.showHint(move)));
      return session.countHint();
    }
    if (state.over) return host.voice.say(LINES.nothingToHint);
    const canRestart = !host.find("#restart", HTMLElement).hidden;
    const advice = words.wayBack?.(state) ??
      (canRestart ? LINES.tryRestart : "");
    host.voice.say(`${LINES.noWin} ${advice}`.trim());
  });
}
