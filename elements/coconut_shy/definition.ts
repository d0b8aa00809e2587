// Coconut Shy, as the element takes it.
import type {
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games/coconut-shy";
import type { GameDefinition } from "../_shared/frame/types.ts";
import { keepBest, withKeptBest } from "./best.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { ShyView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<
  ShyState,
  ShyMove,
  ShyEvent,
  ShyWords
> = {
  rules,
  words,
  vocabulary,
  scene,
  controls,
  sprites,
  style,
  createView: (ui, player, words) => new ShyView(ui, player, words),
  counters,
  warning,
  withStored: withKeptBest,
  keepScore: keepBest,
};
