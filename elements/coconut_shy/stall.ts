// Coconut Shy, as the element takes it.
import * as rules from "@village-fete/games/coconut-shy";
import type { Stall } from "../_shared/frame/types.ts";
import { keepBest, withKeptBest } from "./best.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import scene from "./scene.html" with { type: "text" };
import { counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { ShyView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const stall: Stall<
  rules.ShyState,
  rules.ShyMove,
  rules.ShyEvent,
  ShyWords
> = {
  // Named one by one, so that the script can leave out the rest.
  rules: {
    ID: rules.ID,
    bestScore: rules.bestScore,
    create: rules.create,
    hint: rules.hint,
    history: rules.history,
    load: rules.load,
    play: rules.play,
    puzzleCode: rules.puzzleCode,
    restart: rules.restart,
    review: rules.review,
    save: rules.save,
    solve: rules.solve,
  },
  words,
  vocabulary,
  scene,
  controls,
  sprites,
  style,
  createView: (host, player, words) => new ShyView(host, player, words),
  counters,
  warning,
  adopt: withKeptBest,
  credit: keepBest,
};
