// The Cheese Rolling page.
import type { HillState } from "@village-fete/games/cheese-rolling";
import { openStall } from "../shell/mod.ts";
import type { LevelChoice } from "../shell/types.ts";
import { count } from "../shell/words.ts";
import { rules } from "./rules.ts";
import { summary } from "./summary.ts";
import { HillView } from "./view.ts";

const levels = rules.LEVELS.map((
  { lanes, rows },
  index,
): LevelChoice<HillState> => ({
  name: `Hill ${index + 1} (${lanes} lanes, ${rows} rows)`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstRunner && state.level === index + 1,
}));

openStall({
  rules,
  levels,
  offersNextLevel: true,
  caption: ({ firstRunner, hill, level, seed }) =>
    firstRunner
      ? `A hill of ${count(hill.lanes, "lane")} and ${count(hill.rows, "row")}`
      : `Hill ${level}, seed ${seed}`,
  counters: (state) => [
    ["Lead", state.lead < 0 ? "Gone" : state.lead],
    ["Rows left", state.rowsLeft],
    ["Trips", state.trips],
    ["Tick", state.tick],
  ],
  summary,
  scoreUnit: "row",
  createView: (player) => new HillView(player),
});
