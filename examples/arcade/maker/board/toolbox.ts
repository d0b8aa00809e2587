// The radio buttons that select a tool.
import { html, set, sprite, svg } from "../../../../elements/for_arcade.ts";
import { ui } from "../page.ts";
import { type Tool, TOOLS } from "./tools.ts";

const radios = TOOLS.map(({ name, icon }, index) => {
  const radio = set(html("input"), {
    type: "radio",
    name: "tool",
    value: name,
    autocomplete: "off",
  });
  radio.checked = index === 0;
  radio.addEventListener("change", () => selectTool(index + 1));
  const frame = { viewBox: "-50 -50 100 100", "aria-hidden": true };
  const drawing = svg("svg", frame, sprite("icon-turf"), sprite(icon));
  ui.find("#toolbox").append(html("label", radio, drawing, name));
  return radio;
});

export function selectedTool(): Tool {
  return TOOLS[radios.findIndex(({ checked }) => checked)]!;
}

/** Selects a tool by its number key, from 1. Returns whether there is such a tool. */
export function selectTool(number: number): boolean {
  const radio = radios[number - 1];
  if (!radio) return false;
  radio.checked = true;
  ui.messages.say(`${selectedTool().name}: ${selectedTool().help}`);
  return true;
}
