// How long a tick lasts in real time.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillState } from "@village-fete/games/cheese-rolling";
import { clamp } from "../_shared/frame/motion.ts";

/** For a level that suggests no pace. */
const USUAL_MS = 500;
/** A level may ask for ticks that nobody could steer in, or sit through. */
const SHORTEST_MS = 150;
const LONGEST_MS = 3000;

const FAST_FORWARD_MS = 90;
const LONGEST_FAST_FORWARD_MS = 4000;

/** The length of the next tick. A chase that is already lost is hurried to its end. */
export function tickMsOf(state: HillState): number {
  if (state.lead >= 0) return paceOf(state);
  return Math.min(FAST_FORWARD_MS, LONGEST_FAST_FORWARD_MS / state.hill.rows);
}

export function paceOf(state: HillState): number {
  return clamp(askedOf(state), SHORTEST_MS, LONGEST_MS);
}

export function askedOf({ firstRunner, tickMs, level }: HillState): number {
  return firstRunner ? tickMs ?? USUAL_MS : rules.LEVELS[level - 1]!.tickMs;
}
