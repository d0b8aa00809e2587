// The hill: drawing it, and acting out each tick.
import type {
  HillEvent,
  HillMove,
  HillState,
  Square,
} from "@village-fete/games/cheese-rolling";
import { find, set } from "../shell/dom.ts";
import { clamp, type Motion } from "../shell/motion.ts";
import type { Cue, Player, View } from "../shell/types.ts";
import { Chase } from "./chase.ts";
import {
  between,
  placeCheese,
  placeRunner,
  scrollTo,
  setPosture,
  tumble,
} from "./figures.ts";
import { listen } from "./input.ts";
import { rules } from "./rules.ts";
import { drawMap, drawSlope, SQUARE } from "./slope.ts";

/** Rows of sky or hill that are kept in the picture above the cheese. */
const ROWS_BEHIND = 2.8;
/** Rows that a runner with the whole head start can see ahead. */
const ROWS_AHEAD = 5;

const ADVICE: Record<HillMove, string> = {
  left: "step left.",
  right: "step right.",
  down: "run down.",
  stay: "wait where you are.",
};

export class HillView implements View<HillState, HillMove, HillEvent> {
  readonly #chase: Chase;
  /** The camera stops here, with the bottom of the hill in view. */
  #lowestTopRow = 0;

  constructor(player: Player<HillState, HillMove, HillEvent>) {
    this.#chase = new Chase(player, signpost);
    listen(this.#chase);
  }

  draw({ hill, level, runner, cheese }: HillState): void {
    const rowsInView = ROWS_BEHIND + rules.LEVELS[level - 1]!.headStart +
      ROWS_AHEAD;
    this.#lowestTopRow = hill.rows + 2 - rowsInView;
    set(find("#hill", SVGSVGElement), {
      viewBox: inUnits(-1.2, 0, hill.lanes + 1, rowsInView),
    });
    set(find("#map", SVGSVGElement), {
      viewBox: inUnits(-1, -1, hill.lanes + 1, hill.rows + 2),
    });
    find("#slope", SVGGElement).replaceChildren(...drawSlope(hill));
    find("#map-slope", SVGGElement).replaceChildren(...drawMap(hill));
    placeRunner(runner);
    this.#followCheese(cheese, 0);
    this.#chase.forgetPresses();
  }

  animate({ events, motion }: Cue<HillState, HillEvent>): Promise<void> {
    signpost(this.#chase.next);
    // Everything in one tick happens at once.
    return motion.tween(this.#chase.tickMs, (progress) => {
      for (const event of events) {
        if (event.type === "ran") {
          placeRunner(between(event.from, event.to, progress), progress);
        } else if (event.type === "tripped") {
          tumble(clamp((progress - 0.3) / 0.7, 0, 1));
        } else if (event.type === "rolled") {
          this.#followCheese(between(event.from, event.to, progress), progress);
        }
      }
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

  #followCheese(at: Square, bounce: number): void {
    placeCheese(at, bounce);
    scrollTo(Math.min(at.row - ROWS_BEHIND, this.#lowestTopRow));
  }
}

/** Shows beside the runner which way the next step goes. */
function signpost(action: HillMove | undefined): void {
  find("#signpost", SVGGElement).dataset.action = action ?? "none";
}

function inUnits(...squares: number[]): string {
  return squares.map((length) => length * SQUARE).join(" ");
}
