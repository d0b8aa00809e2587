// Keeps the picture, the scoreboard and the narration in step with one another.
import type { Accepted, Status } from "@village-fete/games";
import { html } from "./dom.ts";
import type { Host } from "./host.ts";
import { Motion } from "./motion.ts";
import { OutcomeCard } from "./outcome.ts";
import { helpWith } from "../progress/record.ts";
import type { Session } from "../progress/session.ts";
import type { Performer, View } from "./types.ts";
import { verdictOn } from "../progress/verdict.ts";
import { BADGES, resultLine, verdictLine } from "../words/words.ts";

/** Shows one thing at a time. Whatever comes next hurries the last to its end. */
export class Stage<State extends Status> {
  readonly #host: Host;
  readonly #session: Session<State>;
  readonly #view: View<State>;
  readonly #element: HTMLElement;
  readonly #card: OutcomeCard;
  #motion: Motion | undefined;
  #queue = Promise.resolve();

  constructor(host: Host, session: Session<State>, view: View<State>) {
    this.#host = host;
    this.#session = session;
    this.#view = view;
    this.#element = host.find("#stage", HTMLElement);
    this.#card = new OutcomeCard(host, () => view.landmark());

    host.signal.addEventListener("abort", () => {
      this.#motion?.skip();
      view.interrupt?.();
    });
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
    const { rules } = this.#session.stall;
    const told = move === undefined ? "" : rules.narrate(before, move);
    return this.run(async (motion) => {
      await this.#view.animate({
        before,
        after,
        events,
        motion,
        say: (text) => {
          if (!motion.skipped) this.#host.voice.say(text);
        },
        showScore: (state) => this.#showCounters(state),
      });
      // The ending is spoken with the position, and once is enough.
      const lastMove = told.replace(after.outcome ?? "", "").trim();
      this.#report(after, performer, lastMove);
      const isPlayersWin = after.phase === "won" && performer === "player";
      if (isPlayersWin && motion.isMoving) this.#card.celebrate();
    });
  }

  /** Takes the next turn on the stage. */
  run(scene: (motion: Motion) => void | Promise<void>): Promise<void> {
    this.#motion?.skip();
    const motion = this.#motion = new Motion(() => this.#host.isInSight);
    this.#element.setAttribute("aria-busy", "true");
    return this.#enqueue(async () => {
      try {
        await scene(motion);
      } finally {
        const isBusy = motion !== this.#motion;
        this.#element.setAttribute("aria-busy", String(isBusy));
      }
    });
  }

  /** Adds to the latest turn without hurrying it, unless something else takes the stage first. */
  afterwards(addition: () => void): void {
    const motion = this.#motion;
    this.#enqueue(() => {
      if (motion === this.#motion) addition();
    });
  }

  #enqueue(work: () => void | Promise<void>): Promise<void> {
    return this.#queue = this.#queue
      .then(() => this.#host.signal.aborted ? undefined : work())
      // One broken animation must not block all of the later ones.
      .catch(reportError);
  }

  #report(state: State, performer: Performer, lastMove = ""): void {
    const { rules, words } = this.#session.stall;
    const host = this.#host;
    this.#view.settle?.(state);
    this.#showCounters(state);
    host.showLine("#performer", BADGES[performer]);
    host.showLine("#warning", state.over ? undefined : words.warning?.(state));

    // The library's endings say "you", which is true only of the player's own game.
    const othersEnding = state.over && performer !== "player"
      ? resultLine(performer, state.phase, words.summary(state))
      : undefined;
    this.#card.show(state, othersEnding ?? this.#playersEnding(state));
    host.voice.narrate(lastMove, othersEnding ?? rules.describe(state));
  }

  #playersEnding(state: State): string {
    if (!state.outcome) return "";
    const { record, stall: { rules } } = this.#session;
    const help = helpWith(rules, record, state);
    if (!help) return state.outcome;
    const verdict = verdictLine(verdictOn(rules, state, help), help);
    return `${state.outcome} ${verdict}.`;
  }

  #showCounters(state: State): void {
    const { store, stall: { words } } = this.#session;
    this.#host.find("#counters", HTMLElement).replaceChildren(
      ...words.counters(state, store).map(([label, value]) =>
        html("div", html("dt", label), html("dd", String(value)))
      ),
    );
  }
}
