// The hill: drawing it, and acting out each tick.
import type {
  Hill,
  HillEvent,
  HillMove,
  HillState,
} from "@village-fete/games/cheese-rolling";
import { find, set } from "../shell/dom.ts";
import { clamp, type Motion } from "../shell/motion.ts";
import type { Cue, Player, View } from "../shell/types.ts";
import { Camera } from "./camera.ts";
import { Chase } from "./chase.ts";
import {
  between,
  placeCheese,
  placeRunner,
  setPosture,
  tumble,
} from "./figures.ts";
import { listen } from "./input.ts";
import { describePace } from "./pace.ts";
import {
  drawMap,
  drawSlope,
  numberLanes,
  numberRows,
  SQUARE,
} from "./slope.ts";

/** On a slow hill the figures step and then wait, and do not float. */
const LONGEST_STRIDE_MS = 800;

const ADVICE: Record<HillMove, string> = {
  left: "step left.",
  right: "step right.",
  down: "run down.",
  stay: "wait where you are.",
};

export class HillView implements View<HillState, HillMove, HillEvent> {
  readonly #chase: Chase;
  readonly #camera = new Camera();
  /** The hill in the picture. A large one is too slow to draw again for each position. */
  #hill: Hill | undefined;

  constructor(player: Player<HillState, HillMove, HillEvent>) {
    this.#chase = new Chase(player, signpost);
    listen(this.#chase);
  }

  draw(state: HillState): void {
    if (state.hill !== this.#hill) drawHill(state.hill);
    this.#hill = state.hill;
    find("#pace", HTMLElement).textContent = describePace(state);
    placeRunner(state.runner);
    placeCheese(state.cheese);
    this.#camera.cutTo(state);
    this.#chase.forgetPresses();
    this.settle(state);
  }

  animate(
    { before, after, events, motion }: Cue<HillState, HillEvent>,
  ): Promise<void> {
    signpost(this.#chase.next);
    const ms = Math.min(this.#chase.tickMs, LONGEST_STRIDE_MS);
    // Everything in one tick happens at once.
    return motion.tween(ms, (progress) => {
      const runner = between(before.runner, after.runner, progress);
      const cheese = between(before.cheese, after.cheese, progress);
      for (const { type } of events) {
        if (type === "ran") placeRunner(runner, progress);
        else if (type === "tripped") {
          tumble(clamp((progress - 0.3) / 0.7, 0, 1));
        }
      }
      placeCheese(cheese, progress);
      this.#camera.follow({ runner, cheese });
    });
  }

  settle({ phase, trippedFor }: HillState): void {
    if (phase === "won") setPosture("triumphant");
    else setPosture(trippedFor ? "sprawled" : "upright");
    this.#chase.showControls();
  }

  landmark(): Element {
    return find("#runner", SVGGElement);
  }

  showHint(action: HillMove): string {
    // The hint is for this position, and not for the one after a waiting step.
    this.#chase.forgetPresses();
    signpost(action);
    return ADVICE[action];
  }

  preview(action: HillMove, motion: Motion): Promise<void> {
    signpost(action);
    return motion.hold(140);
  }

  interrupt(): void {
    this.#chase.pause();
  }
}

function drawHill(hill: Hill): void {
  find("#slope", SVGGElement).replaceChildren(...drawSlope(hill));
  find("#row-numbers", SVGGElement).replaceChildren(...numberRows(hill));
  find("#lane-numbers", SVGGElement).replaceChildren(...numberLanes(hill));
  find("#map-slope", SVGGElement).replaceChildren(...drawMap(hill));
  set(find("#map", SVGSVGElement), {
    viewBox: inUnits(-1, -1, hill.lanes + 1, hill.rows + 2),
  });
}

/** Shows beside the runner which way the next step goes. */
function signpost(action: HillMove | undefined): void {
  find("#signpost", SVGGElement).dataset.action = action ?? "none";
}

function inUnits(...squares: number[]): string {
  return squares.map((length) => length * SQUARE).join(" ");
}
