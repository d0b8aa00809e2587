// A churn's place on the table: its button and its labels, which stay put while it moves.
import { find, set, svg } from "../shell/dom.ts";
import { makeButton } from "../shell/keys.ts";
import { TABLE } from "./churn.ts";

export class Place {
  readonly button: SVGGElement;
  readonly #amount = svg("tspan", { class: "amount" });
  readonly #capacity = svg("tspan");

  constructor(x: number, key: number, choose: () => void) {
    this.button = svg(
      "g",
      { class: "place", tabindex: 0, transform: `translate(${x} ${TABLE})` },
      svg("rect", { class: "reach", x: -92, y: -280, width: 184, height: 376 }),
      svg("rect", { class: "card", x: -76, y: 24, width: 152, height: 58 }),
      svg("text", { y: 66 }, this.#amount, this.#capacity),
    );
    set(this.button, { "aria-keyshortcuts": key });
    makeButton(this.button, choose);
    const keyCap = svg(
      "g",
      {
        class: "key",
        "aria-hidden": true,
        transform: `translate(${x} ${TABLE})`,
      },
      svg("rect", { x: -92, y: 4, width: 34, height: 34, rx: 7 }),
      svg("text", { x: -75, y: 30 }, String(key)),
    );
    find("#places", SVGGElement).append(this.button, keyCap);
  }

  label(amount: number, capacity: number): void {
    this.#amount.textContent = String(amount);
    this.#capacity.textContent = ` of ${capacity}`;
    this.button.classList.toggle("vast", capacity > 99);
    set(this.button, {
      "aria-label": `Churn with ${amount} of ${capacity} pints`,
    });
  }
}
