// The ways in which a page talks to the player. All of them take plain text.
import { find, html } from "./dom.ts";

/** A button that comes with a message or a notice. */
export interface Offer {
  readonly label: string;
  readonly action?: () => void;
}

const message = find("#message", HTMLElement);
const commentary = find("#commentary", HTMLElement);
const narration = find("#narration", HTMLElement);
const notice = find("#notice", HTMLElement);

/** Shows one line beside the game, until the next. */
export function say(text: string, offer?: Offer): void {
  // A new node each time, so that a repeated line is seen and heard again.
  message.replaceChildren(html("span", text));
  if (offer) message.append(buttonFor(offer));
  message.dataset.tone = "plain";
}

/** Says why something cannot be done. */
export function refuse(text: string): void {
  say(text);
  message.dataset.tone = "refusal";
}

/** Tells a screen reader what the last move did, and then how things stand. */
export function narrate(lastMove: string, position: string): void {
  commentary.textContent = lastMove;
  narration.textContent = position;
}

/** Stops the narration while moves come faster than speech, and catches up afterwards. */
export function muteNarration(muted: boolean): void {
  const live = muted ? "off" : "polite";
  if (narration.getAttribute("aria-live") === live) return;
  commentary.setAttribute("aria-live", live);
  narration.setAttribute("aria-live", live);
  narrate(commentary.textContent, narration.textContent);
}

/** Puts a notice above the game, until one of its buttons is pressed. */
export function showNotice(text: string, offers: readonly Offer[]): void {
  const buttons = offers.map(({ label, action }) =>
    buttonFor({
      label,
      action: () => {
        hideNotice();
        action?.();
      },
    })
  );
  notice.replaceChildren(html("p", text), ...buttons);
  notice.hidden = false;
}

export function hideNotice(): void {
  notice.hidden = true;
}

/** Fills one of the page's standing lines, or hides it if there is nothing to say. */
export function showLine(selector: string, text: string | undefined): void {
  const line = find(selector, HTMLElement);
  line.hidden = !text;
  // Rewriting a live region would have it read out again.
  if (line.textContent !== text) line.textContent = text ?? "";
}

function buttonFor({ label, action }: Offer): HTMLButtonElement {
  const button = html("button", label);
  if (action) button.addEventListener("click", action);
  return button;
}
