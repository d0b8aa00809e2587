// The Coconut Shy page.
import type { ShyState } from "@village-fete/games/coconut-shy";
import * as rules from "@village-fete/games/coconut-shy";
import { stall } from "../../../elements/coconut_shy/stall.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const level: LevelChoice<ShyState> = {
  name: "The shy",
  start: (seed) => rules.start(seed),
  matches: (state) => !state.rounds,
};

openGamePage(stall, new Classics([level], { offersNextLevel: false }));
