// Keeps text boxes and menus in step with a draft.
import { html } from "../../../elements/for_arcade.ts";
import { find } from "../shell/page.ts";
import type { Drafts } from "./drafts.ts";
import type { Limits } from "./numbers.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** Reads a control's text from a draft, and writes it into one. */
interface Binding<Draft> {
  get(draft: Draft): string;
  set(draft: Draft, text: string): Draft;
}

export class Fields<Draft> {
  readonly #drafts: Drafts<Draft>;
  readonly #bindings = new Map<Control, Binding<Draft>>();

  constructor(drafts: Drafts<Draft>) {
    this.#drafts = drafts;
  }

  /** Everything typed until the control loses the focus is one Undo step. */
  bind(control: Control, binding: Binding<Draft>): void {
    let gesture = {};
    control.addEventListener("blur", () => gesture = {});
    control.addEventListener("input", () => {
      const draft = binding.set(this.#drafts.draft, control.value);
      this.#drafts.change(draft, gesture);
    });
    this.#bindings.set(control, binding);
  }

  bindText(selector: string, key: keyof Draft): void {
    this.bind(find<HTMLInputElement>(selector), {
      get: (draft) => String(draft[key]),
      set: (draft, text) => ({ ...draft, [key]: text }),
    });
  }

  /** Also fills the menu with the numbers that are allowed. */
  bindNumberMenu(selector: string, key: keyof Draft, limits: Limits): void {
    const menu = find<HTMLSelectElement>(selector);
    for (let number = limits.min; number <= limits.max; number++) {
      menu.append(html("option", String(number)));
    }
    // The 0 of a typed 20 must not reach the page, where it zooms the board out.
    menu.addEventListener("keydown", (event) => {
      if (event.key === "0") event.stopPropagation();
    });
    this.bind(menu, {
      get: (draft) => String(draft[key]),
      set: (draft, text) => ({ ...draft, [key]: Number(text) }),
    });
  }

  draw(): void {
    for (const [control, { get }] of this.#bindings) {
      const text = get(this.#drafts.draft);
      // Writing the same text would move the caret.
      if (control.value !== text) control.value = text;
    }
  }
}
