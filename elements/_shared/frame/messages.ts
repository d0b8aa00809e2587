// Shows messages to the player, and announces them to screen readers. Nothing here takes markup.
import { button, html } from "./dom.ts";
import type { Finder } from "./finder.ts";
import { type Wording, write } from "./writing.ts";

/** A button that comes with a message. */
export interface Offer<Label = string> {
  readonly label: Label;
  readonly action?: () => void;
}

export class Messages {
  readonly #message: HTMLElement;
  readonly #commentary: HTMLElement;
  readonly #narration: HTMLElement;

  constructor({ find }: Finder) {
    this.#message = find("#message");
    this.#commentary = find("#commentary");
    this.#narration = find("#narration");
  }

  /** Shows one line beside the game, until the next. */
  say(text: Wording, offer?: Offer<Wording>): void {
    // A new node is made each time, so that a repeated line is seen and heard again.
    this.#message.replaceChildren(write(html("span"), text));
    if (offer) {
      this.#message.append(
        write(button("", () => offer.action?.()), offer.label),
      );
    }
    this.#message.dataset.tone = "plain";
    // The class marks a message that has no button. WebKit would not keep a `:has()` selector for that up to date.
    const isRemark = !offer && this.#message.textContent !== "";
    this.#message.classList.toggle("remark", isRemark);
  }

  /** Says why something cannot be done. */
  refuse(text: Wording): void {
    this.say(text);
    this.#message.dataset.tone = "refusal";
  }

  /** Tells a screen reader what the last move did, and then how things stand. */
  narrate(lastMove: Wording, position: Wording): void {
    // The regions are emptied first, so that the same words are announced again.
    this.#commentary.textContent = this.#narration.textContent = "";
    write(this.#commentary, lastMove);
    write(this.#narration, position);
  }

  /** Tells a screen reader of something that others can see. */
  mention(text: Wording): void {
    write(this.#commentary, text);
  }

  /** Stops the narration while moves come faster than speech, and catches up afterwards. */
  mute(isMuted: boolean): void {
    const live = isMuted ? "off" : "polite";
    if (this.#narration.getAttribute("aria-live") === live) return;
    for (const region of [this.#commentary, this.#narration]) {
      region.setAttribute("aria-live", live);
      region.replaceChildren(region.textContent ?? "");
    }
  }
}
