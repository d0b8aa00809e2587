// The crosses that show where balls went, to correct the next throw by.
import * as rules from "@village-fete/games/coconut-shy";
import { sprite } from "../_shared/frame/dom.ts";
import { clamp } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { Camera } from "./camera.ts";
import { endOf, type Thrown } from "./misses.ts";

/** How far inside the picture the cross of a very wide or high ball is kept. */
const INSET = 20;

export class Marks {
  readonly #green: SVGSVGElement;
  readonly #layer: SVGGElement;

  constructor(ui: GameUi) {
    this.#green = ui.find("#green");
    this.#layer = ui.find("#marks");
  }

  add(camera: Camera, thrown: Thrown): void {
    const { x, y } = camera.project(endOf(camera.pitch, thrown));
    const { width } = this.#green.viewBox.baseVal;
    this.#layer.append(
      sprite("chalk-cross", clamp(x, INSET, width - INSET), Math.max(y, INSET)),
    );
  }

  clear(): void {
    this.#layer.replaceChildren();
  }

  /** Marks every throw of the round that a game has reached. */
  showRound(camera: Camera, state: rules.ShyState): void {
    const start = rules.restart(state).state;
    const replay = rules.playAll(start, rules.history(state));
    this.clear();
    for (const event of replay.ok ? replay.events : []) {
      if (event.type === "thrown") this.add(camera, event);
      else if (event.type === "round-started") this.clear();
    }
  }
}
