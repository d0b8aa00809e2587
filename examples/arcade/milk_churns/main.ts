// The Milk Churns page.
import type { ChurnsState } from "@village-fete/games/milk-churns";
import * as rules from "@village-fete/games/milk-churns";
import { churnsDefinition as definition } from "../../../elements/for_arcade.ts";
import { openGamePage } from "../shell/mod.ts";
import { Classics, type LevelChoice } from "../shell/puzzles.ts";

const CLASSIC_CHURNS = rules.LEVELS[0]!.capacities.length;

const builtIn = rules.LEVELS.map((level, index): LevelChoice<ChurnsState> => {
  const puzzle = rules.start(level);
  const code = rules.puzzleCode(puzzle);
  return {
    name: `${index + 1}. ${level.name}`,
    fixed: true,
    start: () => puzzle,
    matches: (state) => rules.puzzleCode(state) === code,
  };
});

const generated = rules.DIFFICULTIES.map((
  { name, minPours, maxPours },
  index,
): LevelChoice<ChurnsState> => ({
  name: `${name} (${minPours} to ${maxPours} pours)`,
  start: (seed) => rules.create({ seed, level: index + 1 }),
  matches: ({ level }) =>
    level.name === name && !level.shares &&
    level.capacities.length === CLASSIC_CHURNS,
}));

openGamePage(
  definition,
  new Classics([...builtIn, ...generated], { offersNextLevel: true }),
);
