// Gathers the parts of Mill Race that the shared element needs.
import type { RaceState } from "@village-fete/games/mill-race";
import type { GameDefinition } from "../_shared/frame/types.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import { rules } from "./rules.ts";
import scene from "./scene.html" with { type: "text" };
import { counters, spokenScore, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { createView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const definition: GameDefinition<RaceState, RaceWords> = {
  rules,
  words,
  vocabulary,
  scene,
  controls,
  sprites: [sprites],
  style,
  createView,
  counters,
  warning,
  spokenScore,
};
