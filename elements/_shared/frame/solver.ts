// "Watch the solver". It plays a copy, so the player's game is untouched.
import type { FrameParts } from "./stage.ts";
import { write } from "./writing.ts";

export class Solver {
  readonly #frame: FrameParts;
  /** Present from the press of the button until the player's game is back. */
  #show: AbortController | undefined;

  constructor(frame: FrameParts) {
    const { ui, session } = this.#frame = frame;
    ui.onPress("#solver", () => this.#show ? session.redraw() : this.#play());
    ui.keys.bind({ escape: () => session.redraw() }, {
      when: () => this.isShowing,
    });
  }

  get isShowing(): boolean {
    return this.#show !== undefined;
  }

  /** Ends the show. It is for the caller to draw the player's game. */
  stop(): void {
    this.#show?.abort();
    if (this.#show) this.#setShow(undefined);
  }

  #setShow(show: AbortController | undefined): void {
    const { ui, words } = this.#frame;
    this.#show = show;
    const label = words.phrase(show ? "stopSolverButton" : "solverButton");
    write(ui.find("#solver"), label);
    ui.root.classList.toggle("watching", this.isShowing);
    ui.messages.mute(this.isShowing);
  }

  async #play(): Promise<void> {
    const { ui, session, stage, view, words } = this.#frame;
    const { rules } = session;
    // This stops a chase, and closes a review.
    session.redraw();
    session.countSolver();
    const onward = session.state.over ? null : rules.solve(session.state);
    let state = onward ? session.state : rules.restart(session.state).state;
    const show = new AbortController();
    this.#setShow(show);
    ui.lock(true);
    ui.messages.say(words.phrase("solverNotice", { fromStart: !onward }));

    await stage.show(state, "solver");
    for (const move of onward ?? rules.solve(state) ?? []) {
      if (show.signal.aborted) return;
      await stage.run((motion) => view.preview?.(move, motion));
      if (show.signal.aborted) return;
      const result = rules.play(state, move);
      if (result.ok) await stage.perform(state, result, "solver");
      state = result.state;
    }
    if (show.signal.aborted) return;
    ui.messages.say(words.phrase("solverDoneNotice"));
    ui.messages.mute(false);
  }
}
