// The radio buttons that select a tool.
import { html, set, sprite, svg } from "../../../../elements/for_arcade.ts";
import { find } from "../../shell/page.ts";
import { ui } from "../page.ts";
import { type Tool, TOOLS } from "./tools.ts";

export class Toolbox {
  readonly #radios = TOOLS.map((tool, index) => this.#add(tool, index));

  constructor() {
    this.#radios[0]!.checked = true;
  }

  get tool(): Tool {
    return TOOLS[this.#radios.findIndex(({ checked }) => checked)]!;
  }

  /** Selects a tool by its number key, from 1. Returns whether there is such a tool. */
  select(number: number): boolean {
    const radio = this.#radios[number - 1];
    if (!radio) return false;
    radio.checked = true;
    ui.messages.say(`${this.tool.name}: ${this.tool.help}`);
    return true;
  }

  #add({ name, icon }: Tool, index: number): HTMLInputElement {
    const radio = set(html("input"), {
      type: "radio",
      name: "tool",
      value: name,
      autocomplete: "off",
    });
    radio.addEventListener("change", () => this.select(index + 1));
    const drawing = svg(
      "svg",
      { viewBox: "-50 -50 100 100", "aria-hidden": true },
      sprite("icon-turf"),
      sprite(icon),
    );
    find("#toolbox").append(html("label", radio, drawing, name));
    return radio;
  }
}
