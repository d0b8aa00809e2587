// The Coconut Shy page.
import * as rules from "@village-fete/games/coconut-shy";
import { shyDefinition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/puzzles.ts";

const level: LevelChoice<rules.ShyState> = {
  name: "The shy",
  start: (seed) => rules.start(seed),
  matches: (state) => !state.rounds,
};

openGamePage(shyDefinition, [level]);
