// The Mill Race page.
import type { RaceState } from "@village-fete/games/mill-race";
import { openStall } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/types.ts";
import { count } from "../shell/words.ts";
import { rules } from "./rules.ts";
import { MeadowView } from "./view.ts";

const levels = rules.LEVELS.map((
  { width, height },
  index,
): LevelChoice<RaceState> => ({
  name: `Start at ${index + 1} (${width} by ${height})`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => state.firstLevel === index + 1,
}));

openStall({
  rules,
  levels,
  // One game already runs through all of the later levels.
  offersNextLevel: false,
  caption: (state) => `From level ${state.firstLevel}, seed ${state.seed}`,
  counters: (state) => [
    ["Level", `${state.level}/${rules.LEVELS.length}`],
    ["Turns", state.moves],
    ["Par", state.par],
    ["Over par", `${state.overPar}/${rules.ALLOWED_OVER_PAR}`],
    ["Cleared", state.levelsCleared],
  ],
  summary: ({ levelsCleared, overPar }) =>
    `${count(levelsCleared, "level")} cleared, ${
      count(overPar, "turn")
    } over par`,
  warning: (state) =>
    rules.solve(state)
      ? undefined
      : "The miller’s prize is out of reach. You can still finish, or restart.",
  createView: (player) => new MeadowView(player),
});
