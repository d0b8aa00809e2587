// A churn's place on the table: its button and its labels, which stay put while it moves.
import { set, svg } from "../shell/dom.ts";
import { makeButton } from "../shell/keys.ts";
import { type Spot, TABLE } from "./churn.ts";

/** Each churn's name. "First" is as true of the rules' churn 0 as of the key 1. */
export const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

const WIDEST_CARD = 132;
/** About the width of a figure, as a share of the type size. */
const FIGURE_WIDTH = 0.7;

export class Place {
  readonly button: SVGGElement;
  readonly keyCap: SVGGElement;
  readonly #name: string;
  readonly #cardWidth: number;
  readonly #amount = svg("text", { class: "amount", y: 80 });
  readonly #capacity = svg("text", { y: 108 });

  constructor({ x, width }: Spot, index: number, choose: () => void) {
    const key = index + 1;
    const transform = `translate(${x} ${TABLE})`;
    this.#name = `The ${ORDINALS[index]} churn`;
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
    // The space keeps the two lines apart when they are read as one.
    this.#capacity.textContent = ` of ${capacity}`;
    // Sized for a full churn, so that the figures keep still during a pour.
    const figures = String(capacity).length;
    set(this.#amount, { "font-size": this.#sizeFor(figures, 40) });
    set(this.#capacity, { "font-size": this.#sizeFor(figures + 2, 24) });
    set(this.button, {
      "aria-label": `${this.#name}, with ${amount} of ${capacity} pints`,
    });
  }

  #sizeFor(figures: number, largest: number): number {
    return Math.min(largest, (this.#cardWidth - 10) / figures / FIGURE_WIDTH);
  }
}

function centred(width: number): { x: number; width: number } {
  return { x: -width / 2, width };
}
