import { deepFreeze } from "../_shared/freeze.ts";
import type { RaceLevel } from "./types.ts";

/** The `game` of every Mill Race state. */
export const ID = "mill-race";

/** The levels, in the order that they are played. */
export const LEVELS: readonly RaceLevel[] = /* @__PURE__ */ deepFreeze([
  { width: 4, height: 4, par: 5 },
  { width: 5, height: 5, par: 8 },
  { width: 6, height: 6, par: 11 },
  { width: 7, height: 7, par: 13 },
  { width: 9, height: 9, par: 16 },
]);

/** The most turns over par, across all levels, with which a game is still won. */
export const ALLOWED_OVER_PAR = 12;
