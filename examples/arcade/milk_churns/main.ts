// The Milk Churns page.
import * as rules from "@village-fete/games/milk-churns";
import { churnsDefinition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/puzzles.ts";

const CLASSIC_CHURNS = rules.LEVELS[0]!.capacities.length;

const builtIn = rules.LEVELS.map(
  (level, index): LevelChoice<rules.ChurnsState> => {
    const puzzle = rules.start(level);
    const code = rules.puzzleCode(puzzle);
    return {
      name: `${index + 1}. ${level.name}`,
      fixed: true,
      leadsOn: true,
      start: () => puzzle,
      matches: (state) => rules.puzzleCode(state) === code,
    };
  },
);

const generated = rules.DIFFICULTIES.map((
  { name, minPours, maxPours },
  index,
): LevelChoice<rules.ChurnsState> => ({
  name: `${name} (${minPours} to ${maxPours} pours)`,
  leadsOn: true,
  start: (seed) => rules.create({ seed, level: index + 1 }),
  matches: ({ level }) =>
    level.name === name && !level.shares &&
    level.capacities.length === CLASSIC_CHURNS,
}));

openGamePage(churnsDefinition, [...builtIn, ...generated]);
