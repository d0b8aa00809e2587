// The Cheese Rolling page.
import * as rules from "@village-fete/games/cheese-rolling";
import { hillDefinition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/puzzles.ts";

const levels = rules.LEVELS.map((
  { lanes, rows },
  index,
): LevelChoice<rules.HillState> => ({
  name: `Hill ${index + 1} (${lanes} lanes, ${rows} rows)`,
  leadsOn: true,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstRunner && state.level === index + 1,
}));

openGamePage(hillDefinition, levels);
