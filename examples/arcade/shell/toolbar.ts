// The buttons that every game has.
import { find, onPress } from "./dom.ts";
import { today } from "./fete/days.ts";
import { dailyOf } from "./fete/graded.ts";
import { say } from "./messages.ts";
import type { Owner } from "./saves/record.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

/** What the two buttons that restart are called, where they lead to the player's own game. */
const WAYS_OUT: Record<Owner, string | undefined> = {
  player: undefined,
  friend: "Play it yourself",
  practice: "Back to my game",
};

export function offerTools<State extends GameState>(
  session: Session<State>,
): void {
  const { puzzles, view } = session;
  onPress("#hint", () => showHint(session));
  onPress("#today", () => {
    if (session.record.graded) session.openGraded(dailyOf(today()));
    else session.open(puzzles.today(session.state));
  });
  onPress("#another", () => session.openAnother());
  const restart = onPress("#restart", () => session.restart());
  const again = onPress("#again", () => session.restart());
  session.on("opened", () => {
    const wayOut = WAYS_OUT[session.record.owner];
    restart.textContent = wayOut ?? "Restart";
    again.textContent = wayOut ?? "Play again";
  });

  // No game runs on while the player is looking at a menu.
  const tools = find(".tools", HTMLElement);
  tools.addEventListener("pointerdown", () => view.interrupt?.());
  tools.addEventListener("focusin", () => view.interrupt?.());
  addEventListener("contextmenu", () => view.interrupt?.());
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
