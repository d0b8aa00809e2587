import type { Codec } from "../_shared/codes.ts";
import { ID } from "./constants.ts";
import { MOVES } from "./history.ts";
import { play, restart, start } from "./shy.ts";
import type { ShyMove, ShyState } from "./types.ts";

/** A puzzle is its seed. A save also keeps the `best` that the game started with, if any. */
export const CODEC: Codec<ShyState, ShyMove> = {
  id: ID,
  moves: MOVES,
  puzzle: (state) => [state.seed],
  extras: (state) => state.earlierBest ? [state.earlierBest] : [],
  start: ([seed, best]) => start(seed!, { best: best as number }),
  play,
  restart,
};
