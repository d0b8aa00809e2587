// The review's panel: where the review stands, and what it has to say there.
import { html, set } from "../dom.ts";
import type { GameUi } from "../ui.ts";
import { type Wording, write } from "../writing.ts";
import type { Replay } from "./replay.ts";

export interface ReviewText {
  /** Which move it is. */
  readonly name: Wording;
  readonly heading: Wording;
  /** What the move did. */
  readonly played: Wording;
  /** Given for a mistake only. */
  readonly better?: Wording;
}

export class ReviewPanel {
  readonly slider: HTMLInputElement;
  readonly #ui: GameUi;

  constructor(ui: GameUi) {
    this.#ui = ui;
    this.slider = ui.find("#review-step");
  }

  open({ moves, isJudged, mistakes = [], losingStep }: Replay): void {
    const ui = this.#ui;
    ui.root.classList.add("reviewing");
    this.slider.max = String(moves.length);
    ui.find("#review-mistake").hidden = isJudged &&
      mistakes.length === 0;
    ui.find("#review-losing").hidden = losingStep === undefined;
    const marks = mistakes.map(({ index }) => {
      const mark = html("i");
      mark.classList.toggle("losing", index === losingStep);
      mark.style.left = `${100 * index / moves.length}%`;
      return mark;
    });
    ui.fill("#review-marks", ...marks);
  }

  /** The heading comes last, since large text can make the remarks taller than the screen. */
  scrollToText(): void {
    for (const part of ["#review-text", "#review-heading"]) {
      this.#ui.find(part).scrollIntoView({ block: "nearest" });
    }
  }

  close(): void {
    this.#ui.root.classList.remove("reviewing");
  }

  show(step: number, { name, heading, played, better }: ReviewText): void {
    const ui = this.#ui;
    this.slider.value = String(step);
    write(this.slider, name, "aria-valuetext");
    // Not `disabled`, which would take the focus from a button that is being pressed.
    const ends = { start: step === 0, end: String(step) === this.slider.max };
    for (const [end, isThere] of Object.entries(ends)) {
      for (const button of ui.root.querySelectorAll(`.not-at-${end}`)) {
        set(button, { "aria-disabled": isThere });
      }
    }
    ui.find("#review").classList.toggle("at-mistake", !!better);
    ui.showLine("#review-heading", heading);
    ui.showLine("#review-played", played);
    ui.showLine("#review-better", better);
  }
}
