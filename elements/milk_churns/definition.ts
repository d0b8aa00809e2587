// Gathers the parts of Milk Churns that the shared element needs.
import type { ChurnsState } from "@village-fete/games/milk-churns";
import countryside from "../_shared/frame/countryside.svg" with {
  type: "text",
};
import type { GameDefinition } from "../_shared/frame/types.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, stillToDo, undosToWin, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { createView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<ChurnsState, ChurnsWords> = {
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
  stillToDo,
  undosToWin,
};
