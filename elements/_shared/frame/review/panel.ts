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

export function openPanel(ui: GameUi, replay: Replay): void {
  const { moves, isJudged, mistakes = [], losingStep } = replay;
  ui.root.classList.add("reviewing");
  set(ui.find("#review-step"), { max: moves.length });
  ui.find("#review-mistake").hidden = isJudged && mistakes.length === 0;
  ui.find("#review-losing").hidden = losingStep === undefined;
  const marks = mistakes.map(({ index }) => {
    const mark = html("i");
    mark.classList.toggle("losing", index === losingStep);
    mark.style.left = `${100 * index / moves.length}%`;
    return mark;
  });
  ui.fill("#review-marks", ...marks);
}

export function showStep(ui: GameUi, step: number, text: ReviewText): void {
  const slider = ui.find<HTMLInputElement>("#review-step");
  slider.value = String(step);
  write(slider, text.name, "aria-valuetext");
  // `disabled` would take the focus from a button that is being pressed.
  const ends = { start: step === 0, end: String(step) === slider.max };
  for (const [end, isThere] of Object.entries(ends)) {
    for (const button of ui.root.querySelectorAll(`.not-at-${end}`)) {
      set(button, { "aria-disabled": isThere });
    }
  }
  ui.find("#review").classList.toggle("at-mistake", !!text.better);
  ui.showLine("#review-heading", text.heading);
  ui.showLine("#review-played", text.played);
  ui.showLine("#review-better", text.better);
}
