// The slate that shows a level's par, or why it will not do.
import { html, set } from "../../../elements/_shared/dom.ts";
import { find } from "../shell/page.ts";
import type { Verdict } from "./types.ts";

const slate = find("#verdict", HTMLElement);
const senders = ["#play", "#share"].map((id) => find(id, HTMLButtonElement));

/** The last verdict stays up, and fades if the next is slow to come. */
export function awaitVerdict(): void {
  set(slate, { "aria-busy": true });
}

export function showVerdict(verdict: Verdict): void {
  const line = verdict.ok
    ? html("span", html("strong", `Par: ${verdict.par}`), " Ready to play.")
    : html("span", verdict.message);
  // Rewriting a live region would have it read out again.
  if (line.textContent !== slate.textContent) slate.replaceChildren(line);
  set(slate, { "aria-busy": false, "data-ok": verdict.ok });
  for (const button of senders) set(button, { "aria-disabled": !verdict.ok });
}
