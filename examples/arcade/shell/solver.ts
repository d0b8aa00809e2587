// "Watch the solver". It plays a copy, so the player's game and records are untouched.
import { onPress } from "./dom.ts";
import { focusStage, lockControls } from "./focus.ts";
import { muteNarration, say } from "./messages.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

export function offerSolver<State extends GameState>(
  session: Session<State>,
): void {
  const { stall: { rules }, stage, view } = session;
  let showing: AbortController | undefined;

  const button = onPress("#watch", () => showing ? handBack() : watch());
  onPress("#hand-back", handBack);
  session.on("opened", () => setWatching(false));

  function handBack(): void {
    session.show(session.record);
    focusStage();
  }

  function setWatching(watching: boolean): void {
    showing?.abort();
    showing = watching ? new AbortController() : undefined;
    button.textContent = watching ? "Stop watching" : "Watch the solver";
    document.body.classList.toggle("watching", watching);
    muteNarration(watching);
    lockControls(watching);
  }

  async function watch(): Promise<void> {
    view.interrupt?.();
    const onward = session.state.over ? null : rules.solve(session.state);
    let state = onward ? session.state : rules.restart(session.state).state;
    setWatching(true);
    const { signal } = showing!;
    say(
      onward
        ? "The solver is playing on from here. Your game is kept."
        : "The solver is playing from the start. Your game is kept.",
    );

    await stage.show(state, "solver");
    for (const move of onward ?? rules.solve(state) ?? []) {
      if (signal.aborted) return;
      await stage.run((motion) => view.preview?.(move, motion));
      if (signal.aborted) return;
      const result = rules.play(state, move);
      if (result.ok) await stage.perform(state, result, "solver");
      state = result.state;
    }
    if (signal.aborted) return;
    say("The solver has finished. Your game is as you left it.");
    muteNarration(false);
  }
}
