// What moves on a hill: the runner and the cheese.
import type { Square } from "@village-fete/games/cheese-rolling";
import { set } from "../_shared/frame/dom.ts";
import { hop } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { onSquare } from "./slope.ts";

/** What the runner is doing, apart from moving. */
export type Posture = "upright" | "sprawled" | "triumphant";

/** One figure on the hill, with its dot on the map. */
class Figure {
  readonly element: SVGElement;
  protected readonly body: SVGElement;
  readonly #dot: SVGElement;

  constructor(ui: GameUi, name: "runner" | "cheese") {
    this.element = ui.find(`#${name}`);
    this.body = ui.find(`#${name} .body`);
    this.#dot = ui.find(`#${name}-dot`);
  }

  protected standOn(square: Square): void {
    const transform = onSquare(square);
    set(this.element, { transform });
    set(this.#dot, { transform });
  }
}

export class Runner extends Figure {
  /** Puts the runner somewhere, `stride` of the way through a step. */
  place(at: Square, stride = 0): void {
    this.standOn(at);
    const swing = Math.sin(stride * 2 * Math.PI);
    this.element.style.setProperty("--swing", swing.toFixed(3));
    set(this.body, { transform: `translate(0 ${-7 * Math.abs(swing)})` });
  }

  /** Head over heels, and a quarter turn more to end flat on the grass. */
  tumble(progress: number): void {
    const lift = -34 * hop(progress);
    set(this.body, {
      transform: `translate(0 ${lift}) rotate(${450 * progress} 0 -6)`,
    });
  }

  setPosture(posture: Posture): void {
    this.element.dataset.posture = posture;
    if (posture === "sprawled") this.tumble(1);
    else this.body.removeAttribute("transform");
  }
}

export class Cheese extends Figure {
  /** Puts the cheese somewhere, `bounce` of the way from one row to the next. */
  place(at: Square, bounce = 0): void {
    this.standOn(at);
    set(this.body, {
      transform: `translate(0 ${-20 * hop(bounce)}) rotate(${at.row * 140})`,
    });
  }
}
