// Stepping through a finished game. It stores nothing.
import type { GameState } from "../../progress/rules.ts";
import { joined, type Phrase } from "../../words/phrasebook.ts";
import type { FrameParts } from "../stage.ts";
import { bestScoreAfter, costOf } from "./costs.ts";
import { ReviewPanel, type ReviewText } from "./panel.ts";
import { MOST_MOVES_JUDGED_UNASKED, Replay } from "./replay.ts";

export class Reviewer {
  readonly #frame: FrameParts;
  readonly #panel: ReviewPanel;
  /** Absent while no review is open. */
  #replay: Replay | undefined;
  #step = 0;

  constructor(frame: FrameParts) {
    const { ui, session } = this.#frame = frame;
    const { slider } = this.#panel = new ReviewPanel(ui);
    session.on("opened", () => {
      this.#replay = undefined;
      this.#panel.close();
    }, { signal: ui.signal });

    const back = (): void => this.#goTo(this.#step - 1);
    const forward = (): void => this.#actOut();
    const close = (): void => {
      session.redraw();
      ui.focusStage();
    };
    ui.onPress("#review-open", () => this.#open());
    ui.onPress("#review-back", back);
    ui.onPress("#review-forward", forward);
    ui.onPress("#review-close", close);
    ui.onPress("#review-losing", () => this.#goTo(this.#replay?.losingStep));
    ui.onPress("#review-mistake", () => this.#goToNextMistake());
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    ui.keys.bind({ arrowleft: back, arrowright: forward, escape: close }, {
      repeats: true,
      when: () => this.#replay !== undefined,
    });
  }

  /** The position that the review has reached, if one is open. */
  get position(): GameState | undefined {
    return this.#replay?.positionAt(this.#step);
  }

  #open(): void {
    const { ui, session, stage, isReadonly } = this.#frame;
    const replay = this.#replay = new Replay(session.rules, session.state);
    if (replay.moves.length <= MOST_MOVES_JUDGED_UNASKED) replay.judge();
    ui.messages.say("");
    ui.lock(true);
    this.#showOverview(replay);
    ui.find("#review-forward").focus({ preventScroll: true });
    // A player has come to see the first mistake, and a spectator the whole game.
    this.#goTo(isReadonly ? 0 : replay.mistakes?.[0]?.index ?? 0);
    stage.afterwards(() => this.#panel.scrollToText());
  }

  #showOverview(replay: Replay): void {
    const { ui, words } = this.#frame;
    const { mistakes, isJudged } = replay;
    const overview = words.phrase("reviewOverview", {
      mistakes: mistakes?.length ?? null,
      cost: costOf(mistakes ?? []),
    });
    ui.showLine("#review-overview", isJudged ? overview : undefined);
    this.#panel.open(replay);
  }

  #goToNextMistake(): void {
    const replay = this.#replay;
    if (replay && !replay.isJudged) {
      replay.judge();
      this.#showOverview(replay);
    }
    this.#goTo(replay?.mistakeAfter(this.#step));
  }

  #goTo(step: number | undefined): void {
    const replay = this.#replay;
    if (!replay || step === undefined || step < 0) return;
    const position = replay.positionAt(step);
    this.#step = step;
    this.#frame.stage.show(position, "review");
    this.#frame.stage.afterwards(() => this.#explain(replay, step, position));
  }

  /** The words stay on a move for as long as the board is showing it. */
  #actOut(): void {
    const { stage, session: { rules } } = this.#frame;
    const [replay, step] = [this.#replay, this.#step];
    if (!replay || step === replay.moves.length) return;
    const before = replay.positionAt(step);
    const result = rules.play(before, replay.moves[step]);
    if (!result.ok) return;
    this.#step = step + 1;
    stage.show(before, "review");
    stage.run(() => this.#explain(replay, step, before));
    stage.perform(before, result, "review");
    stage.afterwards(() => this.#explain(replay, step + 1, result.state));
  }

  /** Puts the move that is about to be made on the board, and in words. */
  #explain(replay: Replay, step: number, position: GameState): void {
    this.#frame.ui.messages.say("");
    this.#panel.show(step, this.#textAt(replay, step, position));
  }

  #textAt(replay: Replay, step: number, before: GameState): ReviewText {
    const { view, words, session: { rules, record } } = this.#frame;
    const yours = record.owner !== "friend";
    const move = replay.moves[step];
    const made = rules.play(before, move);
    if (!made.ok) {
      const name = words.phrase("reviewEnd");
      const played = words.phrase("result", { state: before, yours });
      return { name, heading: name, played };
    }
    const place = { number: step + 1, total: replay.moves.length };
    const name = words.phrase("reviewMove", place);
    const { state, events } = made;
    const facts = { before, move, events, state, yours };
    const stillToDo = this.#stillToDo(replay, step, state, 0);
    const mistake = replay.mistakeAt(step);
    const shown = view
      .showReviewed({ before, played: move, better: mistake?.better });
    if (!mistake) {
      const played = joined([words.phrase("narration", facts), stillToDo]);
      return { name, heading: name, played };
    }
    const { cost, fatal, better } = mistake;
    const instead = rules.play(before, better).state;
    return {
      name,
      heading: words.phrase("reviewMistake", { ...place, cost, fatal }),
      played: joined([words.phrase("reviewPlayed", facts), stillToDo]),
      better: joined([
        words.phrase("reviewBetter", shown ?? { move: better }),
        this.#stillToDo(replay, step, instead, cost ?? 0),
      ]),
    };
  }

  /** What is left to do after a move that does better than a step's own by `gain`. */
  #stillToDo(
    { mistakes }: Replay,
    step: number,
    state: GameState,
    gain: number,
  ): Phrase | undefined {
    const { definition, words, session: { state: end } } = this.#frame;
    if (!mistakes || state.over || end.phase !== "won") return undefined;
    const best = bestScoreAfter(step, mistakes, end) + gain;
    return definition.stillToDo?.(state, words, best);
  }
}
