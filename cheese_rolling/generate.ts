import { checkOptions, checkWhole } from "../_shared/checks.ts";
import { clamp } from "../_shared/numbers.ts";
import { seededDraw } from "../_shared/random.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { Seed } from "../_shared/types.ts";
import { checkLanes, checkTickMs, checkTripTicks, MAX_ROWS } from "./_level.ts";
import { buildLevel, type Challenge, ROWS_TO_A_TIP } from "./_two_chances.ts";
import { ID } from "./constants.ts";
import type { HillGenerateOptions, OwnHillLevel } from "./types.ts";

const CHALLENGE: Challenge = {
  density: 18,
  deadEnds: 1,
  earlySpare: 1,
  lateSpare: 3,
  dashes: 1,
};

const MAX_ATTEMPTS = 30;

/** The cheese's row, the runner's row, and room for a route. */
const MIN_ROWS = 2 + ROWS_TO_A_TIP;

/**
 * Generates a hill that can be won without a trip. Where there is room it has two
 * chances to catch, of which the earlier is the harder.
 *
 * @example A long, slow hill
 * ```ts
 * import { generateLevel, solve, start } from "@village-fete/games/cheese-rolling";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const state = start(generateLevel("fete", { lanes: 12, rows: 60, tickMs: 800 }));
 * assertEquals([state.hill.rows, state.tickMs], [60, 800]);
 * assert(solve(state));
 * ```
 *
 * @param seed The same seed and options always give the same level.
 * @param options The size, the head start, the cost of a trip and the pace. Each has a default.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or an option is invalid.
 */
export function generateLevel(
  seed: Seed,
  options: HillGenerateOptions = {},
): OwnHillLevel {
  checkOptions(options, ["lanes", "rows", "headStart", "tripTicks", "tickMs"]);
  const { lanes = 10, rows = 30, tripTicks = 2, tickMs = 500 } = options;
  checkLanes(lanes);
  checkWhole("number of rows", rows, MIN_ROWS, MAX_ROWS);
  checkTripTicks(tripTicks);
  checkTickMs(tickMs);
  const { headStart = defaultHeadStart(lanes, rows) } = options;
  checkWhole("head start", headStart, 1, rows - 1 - ROWS_TO_A_TIP);

  const draw = seededDraw(ID, normalizeSeed(seed), `${lanes}x${rows}`);
  return buildLevel(
    draw,
    { lanes, rows, headStart, tripTicks, tickMs },
    CHALLENGE,
    MAX_ATTEMPTS,
  );
}

/** Half of the lanes, but no more than a fifth of the rows. */
function defaultHeadStart(lanes: number, rows: number): number {
  return clamp(Math.floor(rows / 5), 1, Math.floor(lanes / 2));
}
