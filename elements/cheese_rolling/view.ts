// Cheese Rolling's view, which draws the hill and animates each tick.
import type {
  Hill,
  HillEvent,
  HillMove,
  HillState,
} from "@village-fete/games/cheese-rolling";
import { set } from "../_shared/frame/dom.ts";
import { between, clamp } from "../_shared/frame/motion.ts";
import type { Player, View } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import { Camera } from "./camera.ts";
import { setUpChase } from "./controls.ts";
import { Cheese, Runner } from "./figures.ts";
import { listen } from "./input.ts";
import { askedOf, paceOf } from "./pace.ts";
import { drawHill } from "./slope.ts";

/** On a slow hill the figures take a step and then wait, since a longer stride would look like floating. */
const LONGEST_STRIDE_MS = 800;

export function createView(
  ui: GameUi<HillWords>,
  player: Player<HillState, HillMove>,
): View<HillState, HillMove, HillEvent> {
  const camera = new Camera(ui);
  const runner = new Runner(ui, "runner");
  const cheese = new Cheese(ui, "cheese");
  const { chase, recallMode, showControls } = setUpChase(ui, player, showStep);
  listen(ui, chase);
  /** The hill in the picture. It is remembered because a large one is too slow to draw again for each position. */
  let drawnHill: Hill | undefined;

  /** Shows beside the runner which way the next step goes, and in a review which way it went. */
  function showStep(
    next?: HillMove,
    kind = "pressed",
    played?: HillMove,
  ): void {
    const action = next ?? "none";
    set(ui.find("#next-step"), { "data-action": action, "data-kind": kind });
    set(ui.find("#played"), { "data-action": played ?? "none" });
    for (const { classList, id } of ui.root.querySelectorAll(".pad button")) {
      classList.toggle("advised", kind === "advised" && id === next);
    }
  }

  function settle({ phase, trippedFor }: HillState): void {
    if (phase === "won") runner.setPosture("triumphant");
    else runner.setPosture(trippedFor ? "sprawled" : "upright");
    cheese.element.classList.toggle("caught", phase === "won");
    showControls();
  }

  return {
    draw(state): void {
      const [seconds, asked] = [paceOf(state) / 1000, askedOf(state) / 1000];
      ui.showLine("#pace", ui.words.phrase("paceNote", { seconds, asked }));
      runner.place(state.runner);
      cheese.place(state.cheese);
      recallMode();
      chase.forgetPresses();
      settle(state);
      if (state.hill !== drawnHill) {
        camera.measure();
        drawHill(ui, state.hill);
      }
      drawnHill = state.hill;
      camera.cutTo(state);
    },

    animate({ before, after, events, motion }): Promise<void> {
      showStep(chase.next);
      const ms = Math.min(chase.tickMs, LONGEST_STRIDE_MS);
      // Everything in one tick happens at once.
      return motion.tween(ms, (progress) => {
        const at = {
          runner: between(before.runner, after.runner, progress),
          cheese: between(before.cheese, after.cheese, progress),
        };
        for (const { type } of events) {
          if (type === "ran") runner.place(at.runner, progress);
          else if (type === "tripped") {
            runner.tumble(clamp((progress - 0.3) / 0.7, 0, 1));
          }
        }
        cheese.place(at.cheese, progress);
        camera.follow(at);
      });
    },

    settle,

    showHint(action): void {
      chase.advise(action);
      showStep(action, "advised");
    },

    showReviewed({ played, better }): undefined {
      showStep(better, "advised", played);
    },

    preview(action, motion): Promise<void> {
      showStep(action);
      return motion.hold(140);
    },

    interrupt: () => chase.pause(),
  };
}
