// Keeps the picture, the scoreboard and the narration in step with one another.
import { throwConfetti } from "./confetti.ts";
import { find } from "./dom.ts";
import { narrate } from "./messages.ts";
import { Motion } from "./motion.ts";
import { showCounters } from "./scoreboard.ts";
import type { GameState, Stall, View } from "./types.ts";

const frame = find("#stage", HTMLElement);
const outcome = find("#outcome", HTMLElement);
const outcomeLine = find("#outcome-line", HTMLElement);

/** Shows one thing at a time. Whatever comes next hurries the last to its end. */
export class Stage<State extends GameState> {
  readonly #stall: Stall<State>;
  readonly #view: View<State>;
  #motion = new Motion();
  #queue = Promise.resolve();

  constructor(stall: Stall<State>, view: View<State>) {
    this.#stall = stall;
    this.#view = view;
  }

  /** Cuts to a position. */
  show(state: State): Promise<void> {
    return this.run(() => {
      this.#view.draw(state);
      this.#report(state);
    });
  }

  /** Acts out a move. The scoreboard waits for the end, so that it spoils nothing. */
  perform(events: readonly unknown[], state: State): Promise<void> {
    return this.run(async (motion) => {
      await this.#view.animate(events, motion);
      this.#report(state);
      if (state.phase === "won") throwConfetti(outcome);
    });
  }

  /** Takes the next turn on the stage. */
  run(scene: (motion: Motion) => void | Promise<void>): Promise<void> {
    this.#motion.skip();
    const motion = this.#motion = new Motion();
    frame.setAttribute("aria-busy", "true");
    return this.#queue = this.#queue
      .then(() => scene(motion))
      // One broken animation must not block all of the later ones.
      .catch(reportError)
      .then(() => {
        if (motion === this.#motion) frame.setAttribute("aria-busy", "false");
      });
  }

  #report(state: State): void {
    this.#view.settle?.(state);
    showCounters(this.#stall.counters(state));
    outcome.hidden = !state.over;
    outcome.dataset.phase = state.phase;
    outcomeLine.textContent = state.outcome;
    narrate(this.#stall.rules.describe(state));
  }
}
