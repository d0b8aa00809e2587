import type { Codec } from "../_shared/codes.ts";
import { ID } from "./constants.ts";
import { play, restart, start } from "./hill.ts";
import { MOVES } from "./history.ts";
import type { HillMove, HillState } from "./types.ts";

/** A puzzle is its seed and its level. */
export const CODEC: Codec<HillState, HillMove> = {
  id: ID,
  moves: MOVES,
  puzzle: (state) => [state.seed, state.level],
  start: ([seed, level]) => start(seed!, level as number),
  play,
  restart,
};
