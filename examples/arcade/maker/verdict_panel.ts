// The slate that shows a level's par, or why it will not do.
import { html, set } from "../../../elements/for_arcade.ts";
import { find } from "../shell/page.ts";
import type { Verdict } from "./types.ts";

const slate = find("#verdict", HTMLElement);
const senders = ["#play", "#share"].map((id) => find(id, HTMLButtonElement));

/** The last verdict stays up, and fades if the next is slow to come. */
export function awaitVerdict(): void {
  set(slate, { "aria-busy": true });
}

export function showVerdict(verdict: Verdict): void {
  const [heading, text] = verdict.ok
    ? [`Par: ${verdict.par}`, "Ready to play."]
    : [verdict.heading, verdict.message];
  const line = heading
    ? html("span", html("strong", heading), ` ${text}`)
    : html("span", text);
  // Rewriting a live region would have it read out again.
  if (line.textContent !== slate.textContent) slate.replaceChildren(line);
  set(slate, { "aria-busy": false, "data-fault": !heading });
  for (const button of senders) set(button, { "aria-disabled": !verdict.ok });
  for (const box of document.querySelectorAll("input[id]")) {
    set(box, { "aria-invalid": !verdict.ok && verdict.box === box.id });
  }
}
