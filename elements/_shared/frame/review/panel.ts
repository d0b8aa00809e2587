// The review's panel: where the review stands, and what it has to say there.
import type { Status } from "@village-fete/games";
import { html, set } from "../dom.ts";
import type { Host } from "../host.ts";
import { type Wording, write } from "../writing.ts";
import type { Replay } from "./replay.ts";

export interface Remarks {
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
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.slider = host.find("#review-step", HTMLInputElement);
  }

  open({ moves, isJudged, mistakes = [], losingStep }: Replay<Status>): void {
    const host = this.#host;
    host.root.classList.add("reviewing");
    this.slider.max = String(moves.length);
    host.find("#review-mistake", HTMLElement).hidden = isJudged &&
      mistakes.length === 0;
    host.find("#review-losing", HTMLElement).hidden = losingStep === undefined;
    const marks = mistakes.map(({ index }) => {
      const mark = html("i");
      mark.classList.toggle("losing", index === losingStep);
      mark.style.left = `${100 * index / moves.length}%`;
      return mark;
    });
    host.find("#review-marks", HTMLElement).replaceChildren(...marks);
  }

  /** The heading comes last, since large text can make the remarks taller than the screen. */
  scrollToRemarks(): void {
    for (const part of ["#remarks", "#review-heading"]) {
      this.#host.find(part, HTMLElement).scrollIntoView({ block: "nearest" });
    }
  }

  close(): void {
    this.#host.root.classList.remove("reviewing");
  }

  show(step: number, { name, heading, played, better }: Remarks): void {
    const host = this.#host;
    this.slider.value = String(step);
    write(this.slider, name, "aria-valuetext");
    // Not `disabled`, which would take the focus from a button that is being pressed.
    const ends = { start: step === 0, end: String(step) === this.slider.max };
    for (const [end, isThere] of Object.entries(ends)) {
      for (const button of host.root.querySelectorAll(`.not-at-${end}`)) {
        set(button, { "aria-disabled": isThere });
      }
    }
    host.find("#review", HTMLElement).classList.toggle("at-mistake", !!better);
    host.showLine("#review-heading", heading);
    host.showLine("#review-played", played);
    host.showLine("#review-better", better);
  }
}
