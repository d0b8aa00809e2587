// The Coconut Shy page.
import type { ShyState } from "@village-fete/games/coconut-shy";
import * as rules from "@village-fete/games/coconut-shy";
import { shyDefinition as definition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const level: LevelChoice<ShyState> = {
  name: "The shy",
  start: (seed) => rules.start(seed),
  matches: (state) => !state.rounds,
};

openGamePage(definition, new Classics([level], { offersNextLevel: false }));
