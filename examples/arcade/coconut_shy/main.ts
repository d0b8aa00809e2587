// The Coconut Shy page.
import type { ShyState } from "@village-fete/games/coconut-shy";
import * as rules from "@village-fete/games/coconut-shy";
import { shyStall as stall } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const level: LevelChoice<ShyState> = {
  name: "The shy",
  start: (seed) => rules.start(seed),
  matches: (state) => !state.rounds,
};

openGamePage(stall, new Classics([level], { offersNextLevel: false }));
