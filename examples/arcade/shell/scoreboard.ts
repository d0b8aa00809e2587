// The chalkboard of counters.
import { find, html } from "./dom.ts";
import type { Counter } from "./types.ts";

const board = find("#counters", HTMLElement);

export function showCounters(counters: readonly Counter[]): void {
  board.replaceChildren(
    ...counters.map(([label, value]) =>
      html("div", html("dt", label), html("dd", String(value)))
    ),
  );
}
