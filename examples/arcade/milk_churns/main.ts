// The Milk Churns page.
import type { ChurnsState } from "@village-fete/games/milk-churns";
import { openStall } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/types.ts";
import { count } from "../shell/words.ts";
import { rules } from "./rules.ts";
import { summary } from "./summary.ts";
import { DairyView } from "./view.ts";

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

openStall({
  rules,
  levels: [...builtIn, ...generated],
  offersNextLevel: true,
  caption: ({ level: { name, target, capacities, shares } }) => {
    const pints = count(target, "pint");
    const wanted = shares ? `${shares} shares of ${pints}` : pints;
    return `${name}: ${wanted} from ${capacities.join(", ")}`;
  },
  counters: ({ level: { target, shares }, pours, par }) => [
    ["Target", shares ? `${shares} × ${target}` : target],
    ["Pours", pours],
    ["Par", par],
  ],
  summary,
  scoreUnit: "pour",
  createView: (player) => new DairyView(player),
});
