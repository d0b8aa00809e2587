// A churn's place on the table: its button and its labels, which stay put while it moves.
import { set, svg } from "../_shared/frame/dom.ts";
import { makeButton } from "../_shared/frame/keys.ts";
import { write, writeFigures } from "../_shared/frame/writing.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";
import type { Phrasebook } from "../_shared/words/phrasebook.ts";
import { type Spot, TABLE } from "./churn.ts";

const WIDEST_CARD = 132;
/** About the width of a digit, as a fraction of the font size. */
const FIGURE_WIDTH = 0.7;
const LETTER_WIDTH = 0.62;

export class Place {
  readonly button: SVGGElement;
  readonly keyCap: SVGGElement;
  readonly #index: number;
  readonly #words: Phrasebook<ChurnsWords>;
  readonly #cardWidth: number;
  readonly #amount = svg("text", { class: "amount", y: 80 });
  readonly #capacity = svg("text", { y: 108 });
  readonly #capacityWords = svg("tspan");

  constructor(
    { x, width }: Spot,
    index: number,
    words: Phrasebook<ChurnsWords>,
    choose: () => void,
  ) {
    const key = index + 1;
    const transform = `translate(${x} ${TABLE})`;
    this.#index = index;
    this.#words = words;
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
    // The space keeps it apart from the amount above, when the two are read as one.
    this.#capacity.append(" ", this.#capacityWords);
    makeButton(this.button, choose);
    this.keyCap = svg(
      "g",
      { class: "key", "aria-hidden": true, transform },
      svg("rect", { ...centred(34), y: 8, height: 34, rx: 7 }),
      svg("text", { y: 34 }, String(key)),
    );
    writeFigures(this.keyCap, words);
  }

  label(amount: number, capacity: number): void {
    const words = this.#words;
    // The font is sized for a full churn, so that it does not change during a pour.
    const figures = String(capacity).length;
    set(this.#amount, { "font-size": this.#sizeFor(figures, 40) });
    const size = this.#sizeFor(figures + 2, 24);
    set(this.#capacity, { "font-size": size });
    const room = (this.#cardWidth - 10) / size / LETTER_WIDTH;
    set(this.#capacityWords, { "data-room": Math.max(room, figures + 3) });

    write(this.#amount, words.figures(amount));
    write(this.#capacityWords, words.phrase("churnCapacity", { capacity }));
    const facts = { number: this.#index + 1, pints: amount, capacity };
    write(this.button, words.phrase("churnLabel", facts), "aria-label");
  }

  #sizeFor(figures: number, largest: number): number {
    return Math.min(largest, (this.#cardWidth - 10) / figures / FIGURE_WIDTH);
  }
}

function centred(width: number): { x: number; width: number } {
  return { x: -width / 2, width };
}
