// Cheese Rolling, as the element takes it.
import type {
  HillEvent,
  HillMove,
  HillState,
} from "@village-fete/games/cheese-rolling";
import type { GameDefinition } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { HillView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<
  HillState,
  HillMove,
  HillEvent,
  HillWords
> = {
  rules,
  words,
  vocabulary,
  scene,
  controls,
  sprites,
  style,
  createView: (ui, player, words) => new HillView(ui, player, words),
  counters,
  warning,
};
