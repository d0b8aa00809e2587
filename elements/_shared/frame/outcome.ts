// The card that shows how a game ended.
import type { Status } from "@village-fete/games";
import { throwConfetti } from "./confetti.ts";
import type { Host } from "./host.ts";
import type { Wording } from "./writing.ts";

export class OutcomeCard {
  readonly #host: Host;
  readonly #stage: HTMLElement;
  readonly #card: HTMLElement;
  readonly #landmark: () => Element;

  constructor(host: Host, landmark: () => Element) {
    this.#host = host;
    this.#stage = host.find("#stage", HTMLElement);
    this.#card = host.find("#outcome", HTMLElement);
    this.#landmark = landmark;
    host.onResize(this.#stage, () => this.#place());
  }

  show({ over, phase }: Status, text: Wording | undefined): void {
    // In a narrow frame, the card takes the place of the game's controls.
    if (over && this.#host.focused?.closest("#bar .player-only")) {
      this.#host.focusStage();
    }
    this.#card.hidden = !over;
    this.#card.dataset.phase = phase;
    this.#host.showLine("#outcome-line", text);
    this.#place();
  }

  celebrate(): void {
    throwConfetti(this.#card);
  }

  /** Puts the card in whichever half of the stage the landmark is not. */
  #place(): void {
    if (this.#card.hidden) return;
    const isLow = middleOf(this.#landmark()) > middleOf(this.#stage);
    this.#card.dataset.edge = isLow ? "top" : "bottom";
  }
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
