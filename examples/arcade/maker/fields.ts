// Boxes and menus that stand for a part of a draft.
import { html } from "../../../elements/for_arcade.ts";
import type { Drafts } from "./drafts.ts";
import type { Limits } from "./numbers.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** How a control's text is found in a draft, and put into one. */
export interface Part<Draft> {
  get(draft: Draft): string;
  set(draft: Draft, text: string): Draft;
}

export class Fields<Draft> {
  readonly #drafts: Drafts<Draft>;
  readonly #parts = new Map<Control, Part<Draft>>();

  constructor(drafts: Drafts<Draft>) {
    this.#drafts = drafts;
  }

  /** What is typed in one visit to the control is undone as one. */
  bind(control: Control, part: Part<Draft>): void {
    let visit = {};
    control.addEventListener("blur", () => visit = {});
    control.addEventListener("input", () => {
      this.#drafts.change(part.set(this.#drafts.draft, control.value), visit);
    });
    this.#parts.set(control, part);
  }

  draw(): void {
    for (const [control, { get }] of this.#parts) {
      const text = get(this.#drafts.draft);
      // Writing the same text would move the caret.
      if (control.value !== text) control.value = text;
    }
  }
}

export function listNumbers(
  menu: HTMLSelectElement,
  { min, max }: Limits,
): void {
  for (let number = min; number <= max; number++) {
    menu.append(html("option", String(number)));
  }
}
