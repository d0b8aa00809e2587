// The chalkboard of counters.
import { find, html } from "./dom.ts";
import type { Counter } from "./types.ts";

const board = find("#counters", HTMLElement);
const figures = new Map<string, HTMLElement>();

/** Chalks up some counters, and leaves the others as they are. */
export function showCounters(counters: readonly Counter[]): void {
  for (const [label, value] of counters) {
    let figure = figures.get(label);
    if (!figure) {
      figures.set(label, figure = html("dd"));
      board.append(html("div", html("dt", label), figure));
    }
    figure.textContent = String(value);
  }
}
