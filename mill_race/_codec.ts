import type { Codec } from "../_shared/codes.ts";
import { ID } from "./constants.ts";
import { MOVES } from "./history.ts";
import { play, restart, start } from "./race.ts";
import type { RaceMove, RaceState } from "./types.ts";

/** A puzzle is its seed and the level that it begins at. */
export const CODEC: Codec<RaceState, RaceMove> = {
  id: ID,
  moves: MOVES,
  puzzle: (state) => [state.seed, state.firstLevel],
  start: ([seed, level]) => start(seed!, level as number),
  play,
  restart,
};
