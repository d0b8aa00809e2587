import { deepFreeze } from "../_shared/freeze.ts";
import { DIGIT_PAIRS, type MoveFormat } from "../_shared/log.ts";
import type { RaceLevel, RaceMove } from "./types.ts";

/** The `game` of every Mill Race state. */
export const ID = "mill-race";

/** A turn is logged as two digits: the tile's column, then its row. */
export const MOVES: MoveFormat<RaceMove> = DIGIT_PAIRS;

/** The classic levels, in the order that they are played. */
export const LEVELS: readonly RaceLevel[] = /* @__PURE__ */ deepFreeze([
  { width: 4, height: 4, par: 5 },
  { width: 5, height: 5, par: 8 },
  { width: 6, height: 6, par: 11 },
  { width: 7, height: 7, par: 13 },
  { width: 9, height: 9, par: 16 },
]);

/** The most turns over par, across all levels, with which a classic game is still won. */
export const ALLOWED_OVER_PAR = 12;
