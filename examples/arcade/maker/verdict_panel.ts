// The panel that shows a level's par, or why it cannot be played.
import { html, set } from "../../../elements/for_arcade.ts";
import { find } from "../shell/page.ts";
import type { Verdict } from "./types.ts";

const panel = find("#verdict");
const buttons = ["#play", "#share"].map((id) => find(id));

/** Marks the verdict as out of date. The style sheet fades it if the next one is slow. */
export function markVerdictStale(): void {
  set(panel, { "aria-busy": true });
}

export function showVerdict(verdict: Verdict): void {
  const [heading, text] = verdict.ok
    ? [`Par: ${verdict.par}`, "Ready to play."]
    : [verdict.heading, verdict.message];
  const line = heading
    ? html("span", html("strong", heading), ` ${text}`)
    : html("span", text);
  // Rewriting a live region would have it read out again.
  if (line.textContent !== panel.textContent) panel.replaceChildren(line);
  set(panel, { "aria-busy": false, "data-fault": !heading });
  for (const button of buttons) set(button, { "aria-disabled": !verdict.ok });
  for (const box of document.querySelectorAll("input[id]")) {
    set(box, { "aria-invalid": !verdict.ok && verdict.box === box.id });
  }
}
