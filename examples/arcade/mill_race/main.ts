// The Mill Race page.
import * as rules from "@village-fete/games/mill-race";
import { raceDefinition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/puzzles.ts";

const levels = rules.LEVELS.map((
  { width, height },
  index,
): LevelChoice<rules.RaceState> => ({
  name: `Start at ${index + 1} (${width} by ${height})`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstBoard && state.firstLevel === index + 1,
}));

openGamePage(raceDefinition, levels);
