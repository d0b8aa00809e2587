// Keeps the picture, the scoreboard and the narration in step with one another.
import type { Accepted } from "@village-fete/games";
import { throwConfetti } from "./confetti.ts";
import { find } from "./dom.ts";
import { narrate, say, showLine } from "./messages.ts";
import { Motion } from "./motion.ts";
import { outcomeCard, showOutcome } from "./outcome.ts";
import { showCounters } from "./scoreboard.ts";
import type { GameState, Performer, Stall, View } from "./types.ts";
import { resultOf } from "./words.ts";

const BADGES: Record<Performer, string | undefined> = {
  player: undefined,
  friend: "Shared game",
  practice: "Practice",
  solver: "Solver",
  review: "Review",
};

const frame = find("#stage", HTMLElement);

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
  show(state: State, performer: Performer): Promise<void> {
    return this.run(() => {
      this.#view.draw(state);
      this.#report(state, performer);
    });
  }

  /**
   * Acts out a move, and speaks it if it is given. The scoreboard waits for the end,
   * so that it spoils nothing.
   */
  perform(
    before: State,
    { state: after, events }: Accepted<State, unknown>,
    performer: Performer,
    move?: unknown,
  ): Promise<void> {
    return this.run(async (motion) => {
      await this.#view.animate({
        before,
        after,
        events,
        motion,
        say: (text) => {
          if (!motion.skipped) say(text);
        },
        showScore: (state) => showCounters(this.#stall.counters(state)),
      });
      const told = move === undefined
        ? ""
        : this.#stall.rules.narrate(before, move);
      // The ending is spoken with the position, and once is enough.
      this.#report(
        after,
        performer,
        told.replace(after.outcome ?? "", "").trim(),
      );
      const isPlayersWin = after.phase === "won" && performer === "player";
      if (isPlayersWin && !motion.skipped) throwConfetti(outcomeCard);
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

  /** Adds to the latest turn without hurrying it, unless something else takes the stage first. */
  afterwards(addition: () => void): void {
    const motion = this.#motion;
    this.#queue = this.#queue
      .then(() => {
        if (!motion.skipped) addition();
      })
      .catch(reportError);
  }

  #report(state: State, performer: Performer, lastMove = ""): void {
    const stall = this.#stall;
    this.#view.settle?.(state);
    showCounters(stall.counters(state));
    showLine("#performer", BADGES[performer]);
    showLine("#warning", state.over ? undefined : stall.warning?.(state));

    // The library's endings say "you", which is true only of the player's own game.
    const othersEnding = state.over && performer !== "player"
      ? resultOf(stall, state, performer)
      : undefined;
    const ending = othersEnding ?? state.outcome ?? "";
    showOutcome(state, ending, this.#view.landmark());
    narrate(lastMove, othersEnding ?? stall.rules.describe(state));
  }
}
