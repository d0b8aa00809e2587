// Gathers the parts of Coconut Shy that the shared element needs.
import type { ShyState } from "@village-fete/games/coconut-shy";
import countryside from "../_shared/frame/countryside.svg" with {
  type: "text",
};
import type { GameDefinition } from "../_shared/frame/types.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import { keepBest, withKeptBest } from "./best.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { createView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<ShyState, ShyWords> = {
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
  withStored: withKeptBest,
  keepScore: keepBest,
};
