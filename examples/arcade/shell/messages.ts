// The three ways in which a page talks to the player. All of them take plain text.
import { find, html } from "./dom.ts";

/** A button on the notice. Pressing it also takes the notice down. */
export type Offer = readonly [label: string, action?: () => void];

const message = find("#message", HTMLElement);
const narration = find("#narration", HTMLElement);
const notice = find("#notice", HTMLElement);

/** Shows one line beside the game, until the next. */
export function say(text: string, tone: "plain" | "refusal" = "plain"): void {
  // A new node each time, so that a repeated refusal is seen and heard again.
  message.replaceChildren(html("span", text));
  message.dataset.tone = tone;
}

/** Speaks to a screen reader. */
export function narrate(text: string): void {
  narration.textContent = text;
}

/** Stops the narration while moves come faster than speech, and catches up afterwards. */
export function muteNarration(muted: boolean): void {
  const live = muted ? "off" : "polite";
  if (narration.getAttribute("aria-live") === live) return;
  narration.setAttribute("aria-live", live);
  narrate(narration.textContent);
}

/** Puts a notice above the game, for something that the player should not miss. */
export function showNotice(text: string, offers: readonly Offer[]): void {
  const buttons = offers.map(([label, action]) => {
    const button = html("button", label);
    button.addEventListener("click", () => {
      hideNotice();
      action?.();
      focusStage();
    });
    return button;
  });
  notice.replaceChildren(html("p", text), ...buttons);
  notice.hidden = false;
}

export function hideNotice(): void {
  notice.hidden = true;
}

/** Gives the focus somewhere to go when the button that had it disappears. */
export function focusStage(): void {
  find("#stage", HTMLElement).focus({ preventScroll: true });
}
