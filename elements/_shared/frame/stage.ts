// Keeps the picture, the scoreboard and the narration in step with one another.
import type { Accepted } from "@village-fete/games";
import { isBegun } from "../progress/logs.ts";
import type { GameState } from "../progress/rules.ts";
import { joined } from "../words/phrasebook.ts";
import { html } from "./dom.ts";
import { copyOf, resultFacts } from "./facts.ts";
import { labelsFor } from "./labels.ts";
import { Motion } from "./motion.ts";
import { introduceOutcome, showOutcome } from "./outcome.ts";
import type { FrameBase } from "./parts.ts";
import type { PlayedBy, View } from "./types.ts";
import type { GameUi } from "./ui.ts";
import { type Wording, write } from "./writing.ts";

/** The parts of a frame that its tools work with. */
export interface FrameParts extends FrameBase {
  readonly stage: Stage;
}

/** Shows one thing at a time. Whatever comes next hurries the last to its end. */
export class Stage {
  readonly #ui: GameUi;
  readonly #frame: FrameBase;
  readonly #view: View;
  readonly #element: HTMLElement;
  #motion: Motion | undefined;
  #queue = Promise.resolve();

  constructor(frame: FrameBase) {
    const { ui, view } = this.#frame = frame;
    this.#ui = ui;
    this.#view = view;
    this.#element = ui.find("#stage");

    ui.signal.addEventListener("abort", () => {
      this.#motion?.skip();
      view.interrupt?.();
    });
  }

  /** Settles once all that is on the stage, or waiting for it, has ended. */
  get animationsDone(): Promise<void> {
    return this.#queue;
  }

  /** Cuts to a position, in its turn. */
  show(state: GameState, playedBy: PlayedBy): Promise<void> {
    return this.run(() => this.cutTo(state, playedBy));
  }

  /** The same at once, whatever else is on the stage. */
  cutTo(state: GameState, playedBy: PlayedBy): void {
    this.#view.draw(state);
    this.#report(state, playedBy);
  }

  /**
   * Acts out a move, and speaks it if it is given. The scoreboard waits for the end,
   * so that it spoils nothing.
   */
  perform(
    before: GameState,
    { state: after, events }: Accepted<GameState, unknown>,
    playedBy: PlayedBy,
    move?: unknown,
  ): Promise<void> {
    const made = { before, move: copyOf(move), events, state: after };
    return this.run(async (motion) => {
      this.#ui.find("#first-step").hidden = true;
      await this.#view.animate({
        before,
        after,
        events,
        motion,
        say: (text) => {
          if (!motion.skipped) this.#ui.messages.say(text);
        },
        showScore: (state) => this.#showCounters(state),
      });
      const lastMove = move === undefined ? "" : this.#frame.words
        .phrase("narration", { ...made, yours: this.#isYours(playedBy) });
      this.#report(after, playedBy, lastMove);
      if (!after.over || this.#ui.isLocked) return;
      const isPlayersWin = after.phase === "won" && playedBy === "player";
      introduceOutcome(this.#ui, isPlayersWin && motion.isMoving);
    });
  }

  /** Takes the next turn on the stage. */
  run(scene: (motion: Motion) => void | Promise<void>): Promise<void> {
    this.#motion?.skip();
    const motion = this.#motion = new Motion(this.#ui);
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
      .then(() => this.#ui.signal.aborted ? undefined : work())
      // One broken animation must not block all of the later ones.
      .catch(reportError);
  }

  #report(state: GameState, playedBy: PlayedBy, lastMove: Wording = ""): void {
    const { ui, session: { record }, definition, words } = this.#frame;
    const { badge, result } = labelsFor(this.#frame, playedBy);
    this.#view.settle?.(state);
    this.#showCounters(state);
    ui.showLine("#played-by", badge);
    const hasBegun = isBegun(state);
    ui.find("#first-step").hidden = ui.isLocked || hasBegun;

    const yours = this.#isYours(playedBy);
    const position = words.phrase("position", { state, yours });
    // Every puzzle can be won, so the first frame waits for no search.
    const warning = hasBegun && !state.over && definition.warning(state, words);
    // It is never hidden, since a live region that appears with its text may not be spoken.
    write(ui.find("#warning"), warning || "");
    if (!state.over) {
      showOutcome(ui, state);
      const spokenScore = definition.spokenScore?.(state, words);
      return ui.messages.narrate(lastMove, joined([position, spokenScore]));
    }
    // The full ending praises the visitor, which is right only in their own game.
    const isOwn = playedBy === "player";
    const ending = isOwn
      ? words.phrase("ending", resultFacts(record, state))
      : result(state);
    showOutcome(ui, state, ending);
    ui.messages.narrate(lastMove, isOwn ? position : ending);
  }

  /** Whoever plays on from a shared game makes its moves themselves. */
  #isYours(playedBy: PlayedBy): boolean {
    return !this.#ui.isLocked || labelsFor(this.#frame, playedBy).yours;
  }

  #showCounters(state: GameState): void {
    const { ui, session, definition, words } = this.#frame;
    const counters = definition.counters(state, words, session.store);
    const board = ui.find("#counters");
    // They are kept where they can be, since most moves change only one figure.
    if (board.children.length !== counters.length) {
      board.replaceChildren(
        ...counters.map(() => html("div", html("dt"), html("dd"))),
      );
    }
    const cells = board.querySelectorAll("dt, dd");
    counters.flat().forEach((phrase, at) => write(cells[at]!, phrase));
  }
}
