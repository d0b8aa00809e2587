// Mill Race, as the element takes it.
import * as rules from "@village-fete/games/mill-race";
import type { Stall } from "../_shared/frame/types.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import controls from "./controls.html" with { type: "text" };
import scene from "./scene.html" with { type: "text" };
import { aside, counters, warning } from "./scoreboard.ts";
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { MeadowView } from "./view.ts";
import { vocabulary, words } from "./words.ts";

export const stall: Stall<
  rules.RaceState,
  rules.RaceMove,
  rules.RaceEvent,
  RaceWords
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
  createView: (host, player, words) => new MeadowView(host, player, words),
  counters,
  warning,
  aside,
};
