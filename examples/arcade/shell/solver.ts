// "Watch the solver". It plays a copy, so the player's game is untouched.
import { button, set } from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { onPress } from "./page.ts";
import type { GameState } from "./puzzles.ts";

export function offerSolver<State extends GameState>(
  { session, frame: { host, stage, view } }: GamePage<State>,
): void {
  const { rules } = session;
  let showing: AbortController | undefined;

  const toggle = onPress("#watch", () => showing ? handBack() : watch());
  const back = button("Back to my game", handBack);
  set(back, { id: "hand-back", class: "primary" });
  host.find("#outcome .buttons", HTMLElement).append(back);
  session.on("opened", () => setWatching(false));

  function handBack(): void {
    session.redraw();
    host.focusStage();
  }

  function setWatching(watching: boolean): void {
    showing?.abort();
    showing = watching ? new AbortController() : undefined;
    toggle.textContent = watching ? "Stop watching" : "Watch the solver";
    host.root.classList.toggle("watching", watching);
    host.voice.mute(watching);
    host.lock(watching);
  }

  async function watch(): Promise<void> {
    // This stops a chase, and closes a review.
    session.redraw();
    session.countSolver();
    const onward = session.state.over ? null : rules.solve(session.state);
    let state = onward ? session.state : rules.restart(session.state).state;
    setWatching(true);
    const { signal } = showing!;
    host.voice.say(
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
    host.voice.say("The solver has finished. Your game is as you left it.");
    host.voice.mute(false);
  }
}
