// The review's panel: where the review stands, and what it has to say there.
import type { Mistake } from "@village-fete/games";
import { find, html, set } from "../dom.ts";
import { showLine } from "../messages.ts";

export const slider = find("#review-step", HTMLInputElement);

const panel = find("#review", HTMLElement);

export interface Remarks {
  readonly heading: string;
  /** What the move did. */
  readonly played: string;
  /** Given for a mistake only. */
  readonly better?: string;
}

export function openPanel(
  moves: number,
  mistakes: readonly Mistake[],
  overview: string,
): void {
  setOpen(true);
  slider.max = String(moves);
  showLine("#review-overview", overview);
  find("#review-mistake", HTMLElement).hidden = mistakes.length === 0;
  const marks = mistakes.map(({ index }) => {
    const mark = html("i");
    mark.style.left = `${100 * index / moves}%`;
    return mark;
  });
  find("#review-marks", HTMLElement).replaceChildren(...marks);
  panel.scrollIntoView({ block: "nearest" });
}

export function closePanel(): void {
  setOpen(false);
}

export function showStep(step: number, moves: number): void {
  const isEnd = step === moves;
  slider.value = String(step);
  set(slider, { "aria-valuetext": isEnd ? "The end" : `Move ${step + 1}` });
  // Not `disabled`, which would take the focus from a button that is being pressed.
  const spent = { back: step === 0, forward: isEnd, practise: isEnd };
  for (const [name, isSpent] of Object.entries(spent)) {
    set(find(`#review-${name}`, HTMLElement), { "aria-disabled": isSpent });
  }
}

export function showRemarks({ heading, played, better }: Remarks): void {
  panel.classList.toggle("at-mistake", better !== undefined);
  showLine("#review-heading", heading);
  showLine("#review-played", better ? `Played: ${played}` : played);
  showLine("#review-better", better && `Better: ${better}`);
}

function setOpen(isOpen: boolean): void {
  panel.hidden = !isOpen;
  document.body.classList.toggle("reviewing", isOpen);
}
