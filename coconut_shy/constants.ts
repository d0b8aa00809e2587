import { deepFreeze } from "../_shared/freeze.ts";
import type { ShyRange } from "./types.ts";

/** The `game` of every Coconut Shy state. */
export const ID = "coconut-shy";

/** The width of a coconut, in millimetres. */
export const COCONUT_WIDTH = 240;

/** The side, in millimetres, of the square about a coconut's centre in which a hit knocks it off. */
export const WINDOW = 160;

/** A ball outside the window but within this many millimetres of the centre wobbles the coconut. */
export const GLANCE_RADIUS = 160;

/** The balls in a round, before any bonus. */
export const BALLS = 5;

/** The strongest breeze, either way. */
export const MAX_BREEZE = 3;

/** The distance to the posts in each round of a classic game, in millimetres. */
export const DISTANCES: readonly number[] = [6000, 7500, 9000];

/** The rounds in a classic game. */
export const ROUNDS = 3;

/** The fewest coconuts down that win a classic game. */
export const WIN_AT = 9;

/** The powers that can be thrown. */
export const POWER_RANGE: ShyRange = /* @__PURE__ */ deepFreeze({
  min: 0,
  max: 100,
  step: 1,
});

/** The angles that can be thrown, in degrees to the right. */
export const ANGLE_RANGE: ShyRange = /* @__PURE__ */ deepFreeze({
  min: -12,
  max: 12,
  step: 0.1,
});
