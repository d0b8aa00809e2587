// The hill: drawing it, and acting out each tick.
import type {
  Hill,
  HillEvent,
  HillMove,
  HillState,
} from "@village-fete/games/cheese-rolling";
import { set } from "../_shared/frame/dom.ts";
import { between, clamp, type Motion } from "../_shared/frame/motion.ts";
import type {
  AnimatedMove,
  Player,
  ReviewedMove,
  View,
} from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { writeFigures } from "../_shared/frame/writing.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import { Camera } from "./camera.ts";
import type { Chase } from "./chase.ts";
import { ChaseControls } from "./controls.ts";
import { Cheese, Runner } from "./figures.ts";
import { listen } from "./input.ts";
import { askedOf, paceOf } from "./pace.ts";
import {
  drawMap,
  drawSlope,
  numberLanes,
  numberRows,
  SQUARE,
} from "./slope.ts";

/** On a slow hill the figures step and then wait, and do not float. */
const LONGEST_STRIDE_MS = 800;

export class HillView implements View<HillState, HillMove, HillEvent> {
  readonly #ui: GameUi<HillWords>;
  readonly #controls: ChaseControls;
  readonly #chase: Chase;
  readonly #camera: Camera;
  readonly #runner: Runner;
  readonly #cheese: Cheese;
  /** The hill in the picture. A large one is too slow to draw again for each position. */
  #hill: Hill | undefined;

  constructor(ui: GameUi<HillWords>, player: Player<HillState, HillMove>) {
    this.#ui = ui;
    this.#camera = new Camera(ui);
    this.#runner = new Runner(ui, "runner");
    this.#cheese = new Cheese(ui, "cheese");
    const showNext = (next?: HillMove): void => this.#signpost(next);
    this.#controls = new ChaseControls(ui, player, showNext);
    this.#chase = this.#controls.chase;
    listen(ui, this.#chase);
  }

  draw(state: HillState): void {
    const pace = {
      seconds: paceOf(state) / 1000,
      asked: askedOf(state) / 1000,
    };
    this.#ui.showLine("#pace", this.#ui.words.phrase("paceNote", pace));
    this.#runner.place(state.runner);
    this.#cheese.place(state.cheese);
    this.#controls.recallMode();
    this.#chase.forgetPresses();
    this.settle(state);
    if (state.hill !== this.#hill) {
      this.#camera.measure();
      drawHill(this.#ui, state.hill);
    }
    this.#hill = state.hill;
    this.#camera.cutTo(state);
  }

  animate(
    { before, after, events, motion }: AnimatedMove<HillState, HillEvent>,
  ): Promise<void> {
    this.#signpost(this.#chase.next);
    const ms = Math.min(this.#chase.tickMs, LONGEST_STRIDE_MS);
    // Everything in one tick happens at once.
    return motion.tween(ms, (progress) => {
      const runner = between(before.runner, after.runner, progress);
      const cheese = between(before.cheese, after.cheese, progress);
      for (const { type } of events) {
        if (type === "ran") this.#runner.place(runner, progress);
        else if (type === "tripped") {
          this.#runner.tumble(clamp((progress - 0.3) / 0.7, 0, 1));
        }
      }
      this.#cheese.place(cheese, progress);
      this.#camera.follow({ runner, cheese });
    });
  }

  settle({ phase, trippedFor }: HillState): void {
    if (phase === "won") this.#runner.setPosture("triumphant");
    else this.#runner.setPosture(trippedFor ? "sprawled" : "upright");
    this.#cheese.element.classList.toggle("caught", phase === "won");
    this.#controls.show();
  }

  showHint(action: HillMove): void {
    this.#chase.advise(action);
    this.#signpost(action, "advised");
  }

  showReviewed(
    { played, better }: ReviewedMove<HillState, HillMove>,
  ): undefined {
    this.#signpost(better, "advised", played);
  }

  preview(action: HillMove, motion: Motion): Promise<void> {
    this.#signpost(action);
    return motion.hold(140);
  }

  interrupt(): void {
    this.#chase.pause();
  }

  /** Shows beside the runner which way the next step goes, and in a review which way it went. */
  #signpost(
    next: HillMove | undefined,
    kind: "pressed" | "advised" = "pressed",
    played?: HillMove,
  ): void {
    const signpost = this.#ui.find<SVGGElement>("#signpost");
    Object.assign(signpost.dataset, { action: next ?? "none", kind });
    this.#ui.find<SVGGElement>("#played").dataset.action = played ?? "none";
    for (const button of this.#ui.root.querySelectorAll(".pad button")) {
      button.classList.toggle(
        "advised",
        kind === "advised" && button.id === next,
      );
    }
  }
}

function drawHill(ui: GameUi<HillWords>, hill: Hill): void {
  ui.fill("#slope", ...drawSlope(hill));
  ui.fill("#row-numbers", ...numberRows(hill));
  ui.fill("#lane-numbers", ...numberLanes(hill));
  writeFigures(ui.find("#camera"), ui.words);
  ui.fill("#map-slope", ...drawMap(hill));
  set(ui.find("#map"), {
    viewBox: inUnits(-1, -1, hill.lanes + 1, hill.rows + 2),
  });
}

function inUnits(...squares: number[]): string {
  return squares.map((length) => length * SQUARE).join(" ");
}
