// A churn's place on the table: its button and its labels, which stay put while it moves.
import { set, svg } from "../_shared/frame/dom.ts";
import { makeButton } from "../_shared/frame/keys.ts";
import { type Spot, TABLE } from "./churn.ts";
import { churnLabel, outOf } from "./words.ts";

const WIDEST_CARD = 132;
/** About the width of a figure, as a share of the type size. */
const FIGURE_WIDTH = 0.7;

export class Place {
  readonly button: SVGGElement;
  readonly keyCap: SVGGElement;
  readonly #index: number;
  readonly #cardWidth: number;
  readonly #amount = svg("text", { class: "amount", y: 80 });
  readonly #capacity = svg("text", { y: 108 });

  constructor({ x, width }: Spot, index: number, choose: () => void) {
    const key = index + 1;
    const transform = `translate(${x} ${TABLE})`;
    this.#index = index;
    this.#cardWidth = Math.min(WIDEST_CARD, width - 10);
    this.button = svg(
      "g",
      { class: "place", tabindex: 0, transform, "aria-keyshortcuts": key },
      svg("rect", {
        class: "reach",
        ...centred(width - 4),
        y: -280,
        height: 405,
      }),
      svg("rect", {
        class: "card",
        ...centred(this.#cardWidth),
        y: 30,
        height: 89,
      }),
      this.#amount,
      this.#capacity,
    );
    makeButton(this.button, choose);
    this.keyCap = svg(
      "g",
      { class: "key", "aria-hidden": true, transform },
      svg("rect", { ...centred(34), y: 8, height: 34, rx: 7 }),
      svg("text", { y: 34 }, String(key)),
    );
  }

  label(amount: number, capacity: number): void {
    this.#amount.textContent = String(amount);
    this.#capacity.textContent = outOf(capacity);
    // Sized for a full churn, so that the figures keep still during a pour.
    const figures = String(capacity).length;
    set(this.#amount, { "font-size": this.#sizeFor(figures, 40) });
    set(this.#capacity, { "font-size": this.#sizeFor(figures + 2, 24) });
    set(this.button, {
      "aria-label": churnLabel(this.#index, amount, capacity),
    });
  }

  #sizeFor(figures: number, largest: number): number {
    return Math.min(largest, (this.#cardWidth - 10) / figures / FIGURE_WIDTH);
  }
}

function centred(width: number): { x: number; width: number } {
  return { x: -width / 2, width };
}
