// Stepping through a finished game. It stores nothing until the player plays on.
import { find, onPress } from "../dom.ts";
import { focusStage, lockControls } from "../focus.ts";
import { say } from "../messages.ts";
import type { Session } from "../session.ts";
import type { GameState } from "../types.ts";
import { resultOf } from "../words.ts";
import {
  closePanel,
  openPanel,
  type Remarks,
  showRemarks,
  showStep,
  slider,
} from "./panel.ts";
import { overview, priceOf } from "./remarks.ts";
import { Replay } from "./replay.ts";

export function offerReview<State extends GameState>(
  session: Session<State>,
): void {
  let review: Reviewer<State> | undefined;
  session.on("opened", () => {
    review = undefined;
    closePanel();
    lockControls(false);
  });

  const back = (): void => review?.stepBy(-1);
  const forward = (): void => review?.stepBy(1);
  const close = (): void => {
    session.show(session.record);
    focusStage();
  };
  onPress("#review-open", () => {
    review = new Reviewer(session);
    find("#review-forward", HTMLElement).focus({ preventScroll: true });
  });
  onPress("#review-back", back);
  onPress("#review-forward", forward);
  onPress("#review-close", close);
  onPress("#review-mistake", () => review?.goToNextMistake());
  onPress("#review-practise", () => review?.practise());
  slider.addEventListener("input", () => review?.goTo(slider.valueAsNumber));

  const actions: Record<string, () => void> = {
    ArrowLeft: back,
    ArrowRight: forward,
    Escape: close,
  };
  // Captured, so that the arrows step the review and not the game's cursor.
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const action = actions[key];
    if (!review || !action || altKey || ctrlKey || metaKey) return;
    const isField = target instanceof Element && target !== slider &&
      target.matches("select, input, textarea");
    if (isField) return;
    event.preventDefault();
    action();
  }, { capture: true });
}

class Reviewer<State extends GameState> {
  readonly #session: Session<State>;
  readonly #replay: Replay<State>;
  #step = 0;

  /** Opens at the first mistake, which is what the player has come to see. */
  constructor(session: Session<State>) {
    const { rules, scoreUnit, zooms } = session.stall;
    this.#session = session;
    const { moves, mistakes } = this.#replay = new Replay(rules, session.state);
    say("");
    lockControls(!zooms);
    openPanel(moves.length, mistakes ?? [], overview(mistakes, scoreUnit));
    this.goTo(mistakes?.[0]?.index ?? 0);
  }

  goTo(step: number): void {
    const position = this.#replay.positionAt(step);
    this.#session.stage.show(position, "review");
    this.#arrive(step, position);
  }

  /** A step forward is acted out. */
  stepBy(steps: 1 | -1): void {
    const { stage, stall: { rules } } = this.#session;
    const { moves } = this.#replay;
    const from = this.#step;
    if (from + steps < 0 || from + steps > moves.length) return;
    if (steps < 0) return this.goTo(from + steps);
    const before = this.#replay.positionAt(from);
    const result = rules.play(before, moves[from]);
    if (!result.ok) return;
    // Drawn afresh, so that the better move does not stay on the board.
    stage.show(before, "review");
    stage.perform(before, result, "review");
    this.#arrive(from + steps, result.state);
  }

  goToNextMistake(): void {
    this.goTo(this.#replay.mistakeAfter(this.#step) ?? this.#step);
  }

  practise(): void {
    const session = this.#session;
    const position = this.#replay.positionAt(this.#step);
    if (position.over) return;
    const record = session.records.practice(position, session.record.graded);
    session.resume(record, position);
    say("This is practice, so it changes no result.");
    focusStage();
  }

  #arrive(step: number, position: State): void {
    this.#step = step;
    showStep(step, this.#replay.moves.length);
    this.#session.stage.afterwards(() =>
      showRemarks(this.#remarksOn(position))
    );
  }

  /** At a mistake, this also puts the better move on the board. */
  #remarksOn(position: State): Remarks {
    const { stall, record } = this.#session;
    const { moves } = this.#replay;
    const step = this.#step;
    if (position.over) {
      const played = resultOf(stall, position, record.owner);
      return { heading: "The end.", played };
    }
    const name = `Move ${step + 1} of ${moves.length}`;
    const played = stall.rules.narrate(position, moves[step]);
    const mistake = this.#replay.mistakeAt(step);
    if (!mistake) return { heading: `${name}.`, played };
    return {
      heading: `${name} ${priceOf(mistake, stall.scoreUnit)}.`,
      played,
      better: this.#pointOut(mistake.better),
    };
  }

  /** A hint may take the focus to the board, and a review needs it where it was. */
  #pointOut(move: unknown): string {
    const focused = document.activeElement;
    const advice = this.#session.view.showHint(move);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return advice;
  }
}
