// The Cheese Rolling page.
import type { HillState } from "@village-fete/games/cheese-rolling";
import * as rules from "@village-fete/games/cheese-rolling";
import { hillDefinition as definition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const levels = rules.LEVELS.map((
  { lanes, rows },
  index,
): LevelChoice<HillState> => ({
  name: `Hill ${index + 1} (${lanes} lanes, ${rows} rows)`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstRunner && state.level === index + 1,
}));

openGamePage(definition, new Classics(levels, { offersNextLevel: true }));
