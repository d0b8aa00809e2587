// How a game talks to the player. Everything here takes plain text.
import { button, findIn, html } from "./dom.ts";

/** A button that comes with a message. */
export interface Offer {
  readonly label: string;
  readonly action: () => void;
}

export class Voice {
  readonly #message: HTMLElement;
  readonly #commentary: HTMLElement;
  readonly #narration: HTMLElement;

  constructor(root: ParentNode) {
    this.#message = findIn(root, "#message", HTMLElement);
    this.#commentary = findIn(root, "#commentary", HTMLElement);
    this.#narration = findIn(root, "#narration", HTMLElement);
  }

  /** Shows one line beside the game, until the next. */
  say(text: string, offer?: Offer): void {
    // A new node each time, so that a repeated line is seen and heard again.
    this.#message.replaceChildren(html("span", text));
    if (offer) this.#message.append(button(offer.label, offer.action));
    this.#message.dataset.tone = "plain";
  }

  /** Says why something cannot be done. */
  refuse(text: string): void {
    this.say(text);
    this.#message.dataset.tone = "refusal";
  }

  /** Tells a screen reader what the last move did, and then how things stand. */
  narrate(lastMove: string, position: string): void {
    this.#commentary.textContent = lastMove;
    this.#narration.textContent = position;
  }

  /** Stops the narration while moves come faster than speech, and catches up afterwards. */
  mute(isMuted: boolean): void {
    const live = isMuted ? "off" : "polite";
    if (this.#narration.getAttribute("aria-live") === live) return;
    this.#commentary.setAttribute("aria-live", live);
    this.#narration.setAttribute("aria-live", live);
    this.narrate(
      this.#commentary.textContent ?? "",
      this.#narration.textContent ?? "",
    );
  }
}
