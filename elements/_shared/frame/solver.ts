// The "Watch the solver" button. The solver plays a copy, so the player's game is untouched.
import type { FrameParts } from "./stage.ts";
import { write } from "./writing.ts";

export class Solver {
  readonly #frame: FrameParts;
  /** This is set from the press of the button until the player's game is back. */
  #demo: AbortController | undefined;

  constructor(frame: FrameParts) {
    const { ui, session } = this.#frame = frame;
    ui.onPress("#solver", () => this.#demo ? session.redraw() : this.#play());
    ui.keys.bind({ escape: () => session.redraw() }, {
      when: () => this.isShowing,
    });
  }

  get isShowing(): boolean {
    return this.#demo !== undefined;
  }

  /** Stops the solver. The caller must then draw the player's game. */
  stop(): void {
    this.#demo?.abort();
    if (this.#demo) this.#setDemo(undefined);
  }

  #setDemo(demo: AbortController | undefined): void {
    const { ui, words } = this.#frame;
    this.#demo = demo;
    const label = words.phrase(demo ? "stopSolverButton" : "solverButton");
    write(ui.find("#solver"), label);
    ui.root.classList.toggle("watching", this.isShowing);
    ui.messages.mute(this.isShowing);
  }

  async #play(): Promise<void> {
    const { ui, session, stage, view, words } = this.#frame;
    const { rules } = session;
    // Redrawing stops Cheese Rolling's clock, and closes a review.
    session.redraw();
    session.countSolver();
    const onward = session.state.over ? null : rules.solve(session.state);
    let state = onward ? session.state : rules.restart(session.state).state;
    const demo = new AbortController();
    this.#setDemo(demo);
    ui.lock(true);
    ui.messages.say(words.phrase("solverNotice", { fromStart: !onward }));

    await stage.show(state, "solver");
    for (const move of onward ?? rules.solve(state) ?? []) {
      if (demo.signal.aborted) return;
      await stage.run((motion) => view.preview?.(move, motion));
      if (demo.signal.aborted) return;
      const result = rules.play(state, move);
      if (result.ok) await stage.perform(state, result, "solver");
      state = result.state;
    }
    if (demo.signal.aborted) return;
    ui.messages.say(words.phrase("solverDoneNotice"));
    ui.messages.mute(false);
  }
}
