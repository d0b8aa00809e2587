// Boxes and menus that stand for a part of a draft.
import { html } from "../../../elements/for_arcade.ts";
import type { Drafts } from "./drafts.ts";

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

/** The least and the most of a whole number. */
export interface Limits {
  readonly min: number;
  readonly max: number;
}

export function isWithin(value: unknown, { min, max }: Limits): boolean {
  return Number.isInteger(value) && Number(value) >= min &&
    Number(value) <= max;
}

export function listNumbers(
  menu: HTMLSelectElement,
  { min, max }: Limits,
): void {
  for (let number = min; number <= max; number++) {
    menu.append(html("option", String(number)));
  }
}

/** Text that is no number is passed on as it is, for the library to refuse. */
export function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return /^-?\d+(\.\d+)?$/.test(plain)
    ? Number(plain)
    : text as unknown as number;
}
