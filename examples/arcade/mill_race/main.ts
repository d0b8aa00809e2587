// The Mill Race page.
import type { RaceState } from "@village-fete/games/mill-race";
import { openStall } from "../shell/mod.ts";
import type { Counter, LevelChoice } from "../shell/types.ts";
import { rules } from "./rules.ts";
import { summary } from "./summary.ts";
import { MeadowView } from "./view.ts";

const levels = rules.LEVELS.map((
  { width, height },
  index,
): LevelChoice<RaceState> => ({
  name: `Start at ${index + 1} (${width} by ${height})`,
  start: (seed) => rules.start(seed, index + 1),
  matches: (state) => !state.firstBoard && state.firstLevel === index + 1,
}));

function counters(state: RaceState): Counter[] {
  const { allowedOverPar = rules.ALLOWED_OVER_PAR } = state;
  const ofBoard: Counter[] = [
    ["Turns", state.moves],
    ["Par", state.par],
    ["Over par", `${state.overPar}/${allowedOverPar}`],
  ];
  if (state.firstBoard) return ofBoard;
  return [
    ["Level", `${state.level}/${rules.LEVELS.length}`],
    ...ofBoard,
    ["Cleared", state.levelsCleared],
  ];
}

openStall({
  rules,
  levels,
  // One game already runs through all of the later levels.
  offersNextLevel: false,
  caption: ({ firstBoard, firstLevel, par, seed }) =>
    firstBoard
      ? `A board of ${firstBoard.width} by ${firstBoard.height}, par ${par}`
      : `From level ${firstLevel}, seed ${seed}`,
  counters,
  summary,
  scoreUnit: "turn",
  warning: (state) =>
    rules.solve(state)
      ? undefined
      : "The miller’s prize is out of reach. You can still finish, or restart.",
  zooms: true,
  createView: (player) => new MeadowView(player),
});
