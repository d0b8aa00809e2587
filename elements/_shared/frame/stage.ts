// The stage is the playing area. Its queue keeps the picture, the scoreboard and the narration in step.
import type { Accepted } from "@village-fete/games";
import { isBegun } from "../progress/logs.ts";
import type { GameState } from "../progress/rules.ts";
import { joined } from "../words/phrasebook.ts";
import { html, set } from "./dom.ts";
import { copyOf, resultFacts } from "./facts.ts";
import { Motion } from "./motion.ts";
import { introduceOutcome, showOutcome } from "./outcome.ts";
import type { FrameBase } from "./parts.ts";
import type { PlayedBy } from "./types.ts";
import { type Wording, write } from "./writing.ts";

/** `FrameBase` with the stage, for the helpers that draw on it. */
export interface FrameParts extends FrameBase {
  readonly stage: Stage;
}

const BADGES = {
  friend: "sharedBadge",
  practice: "sharedBadge",
  solver: "solverBadge",
  review: "reviewBadge",
} as const;

/** Runs drawings and animations one at a time. Queuing another makes the current one skip to its end. */
export class Stage {
  readonly #frame: FrameBase;
  #motion: Motion | undefined;
  #queue = Promise.resolve();

  constructor(frame: FrameBase) {
    const { ui, view } = this.#frame = frame;
    ui.signal.addEventListener("abort", () => {
      this.#motion?.skip();
      view.interrupt?.();
    });
  }

  /** Resolves once everything that is running or queued has ended. */
  get animationsDone(): Promise<void> {
    return this.#queue;
  }

  /** Queues the drawing of a position, with no animation. */
  show(state: GameState, playedBy: PlayedBy): Promise<void> {
    return this.run(() => this.cutTo(state, playedBy));
  }

  /** Draws a position at once, without waiting for the queue. */
  cutTo(state: GameState, playedBy: PlayedBy): void {
    this.#frame.view.draw(state);
    this.#report(state, playedBy);
  }

  /**
   * Animates a move, and narrates it if `move` is given. The scoreboard is updated at the end,
   * so that it does not give the result away.
   */
  perform(
    before: GameState,
    { state: after, events }: Accepted<GameState, unknown>,
    playedBy: PlayedBy,
    move?: unknown,
  ): Promise<void> {
    const made = { before, move: copyOf(move), events, state: after };
    const { ui, view, words } = this.#frame;
    return this.run(async (motion) => {
      ui.find("#first-step").hidden = true;
      await view.animate({
        before,
        after,
        events,
        motion,
        say: (text) => {
          if (!motion.skipped) ui.messages.say(text);
        },
        showScore: (state) => this.#showCounters(state),
      });
      const lastMove = move === undefined ? "" : words
        .phrase("narration", { ...made, yours: this.#isYours(playedBy) });
      this.#report(after, playedBy, lastMove);
      if (!after.over || ui.isLocked) return;
      const isPlayersWin = after.phase === "won" && playedBy === "player";
      introduceOutcome(ui, isPlayersWin && motion.isMoving);
    });
  }

  /** Queues some drawing, and makes the current animation skip to its end. */
  run(scene: (motion: Motion) => void | Promise<void>): Promise<void> {
    this.#motion?.skip();
    const motion = this.#motion = new Motion(this.#frame.ui);
    const stage = set(this.#frame.ui.find("#stage"), { "aria-busy": true });
    return this.#enqueue(async () => {
      try {
        await scene(motion);
      } finally {
        set(stage, { "aria-busy": motion !== this.#motion });
      }
    });
  }

  /** Runs a callback after the latest drawing, without hurrying it. It is dropped if another drawing is queued first. */
  afterwards(addition: () => void): void {
    const motion = this.#motion;
    this.#enqueue(() => {
      if (motion === this.#motion) addition();
    });
  }

  #enqueue(work: () => void | Promise<void>): Promise<void> {
    return this.#queue = this.#queue
      .then(() => this.#frame.ui.signal.aborted ? undefined : work())
      // One broken animation must not block all of the later ones.
      .catch(reportError);
  }

  #report(state: GameState, playedBy: PlayedBy, lastMove: Wording = ""): void {
    const { ui, session: { record }, definition, words } = this.#frame;
    const isOwn = playedBy === "player";
    this.#frame.view.settle?.(state);
    this.#showCounters(state);
    ui.showLine("#played-by", isOwn ? "" : words.phrase(BADGES[playedBy]));
    const hasBegun = isBegun(state);
    ui.find("#first-step").hidden = ui.isLocked || hasBegun;

    const yours = this.#isYours(playedBy);
    const position = words.phrase("position", { state, yours });
    // Every puzzle can be won from its start, so the first drawing need not wait for a search.
    const warning = hasBegun && !state.over && definition.warning(state, words);
    // The warning is never hidden, since a live region that appears with its text may not be spoken.
    write(ui.find("#warning"), warning || "");
    if (!state.over) {
      showOutcome(ui, state);
      const spokenScore = definition.spokenScore?.(state, words);
      return ui.messages.narrate(lastMove, joined([position, spokenScore]));
    }
    // The full ending praises the visitor, which is right only in their own game.
    const ending = isOwn
      ? words.phrase("ending", resultFacts(record, state))
      : words.phrase(playedBy === "solver" ? "solverResult" : "result", {
        state,
        yours: record.owner !== "friend",
      });
    showOutcome(ui, state, ending);
    ui.messages.narrate(lastMove, isOwn ? position : ending);
  }

  /** Whether to call the mover "you". A visitor who plays on from a shared game is making the moves, so it is true then too. */
  #isYours(playedBy: PlayedBy): boolean {
    const { ui, session: { record } } = this.#frame;
    return !ui.isLocked || (playedBy !== "solver" && record.owner !== "friend");
  }

  #showCounters(state: GameState): void {
    const { ui, session, definition, words } = this.#frame;
    const phrases = Object.entries(
      definition.counters(state, session.store, words),
    ).map(([name, value]) => [
      words.phrase(name as "title"),
      typeof value === "function" ? value : words.figures(value),
    ]);
    // The cells are reused where possible, since most moves change only one figure.
    if (ui.find("#counters").children.length !== phrases.length) {
      ui.fill(
        "#counters",
        ...phrases.map(() => html("div", html("dt"), html("dd"))),
      );
    }
    const cells = ui.root.querySelectorAll("dt, dd");
    phrases.flat().forEach((phrase, at) => write(cells[at]!, phrase));
  }
}
