// The Mill Race page.
import type { RaceState } from "@village-fete/games/mill-race";
import * as rules from "@village-fete/games/mill-race";
import { raceDefinition as definition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const levels = rules.LEVELS.map((
  { width, height },
  index,
): LevelChoice<RaceState> => ({
  name: `Start at ${index + 1} (${width} by ${height})`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstBoard && state.firstLevel === index + 1,
}));

// One game already runs through all of the later levels.
openGamePage(definition, new Classics(levels, { offersNextLevel: false }));
