// Gathers the parts of Cheese Rolling that the shared element needs.
import type { HillState } from "@village-fete/games/cheese-rolling";
import countryside from "../_shared/frame/countryside.svg" with {
  type: "text",
};
import type { GameDefinition } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { createView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<HillState, HillWords> = {
  rules,
  words,
  vocabulary,
  scene,
  controls,
  sprites: [countryside, sprites],
  style,
  createView,
  counters,
  warning,
};
