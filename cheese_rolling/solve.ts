import { checkState } from "../_shared/checks.ts";
import { isOnHill, towards } from "./_squares.ts";
import { ID } from "./constants.ts";
import type { HillMove, HillState, Square } from "./types.ts";

/** Of equally good runs, the one that goes down soonest looks the most natural. */
const PREFERRED: readonly HillMove[] = ["down", "left", "right", "stay"];

/** One way that the runner can have gone. */
interface Run {
  readonly at: Square;
  readonly trippedFor: number;
  readonly trips: number;
  readonly action?: HillMove;
  readonly before?: Run;
}

/**
 * Finds the earliest catch, and the way to it with the fewest trips.
 *
 * @example Every hill can be won
 * ```ts
 * import { playAll, solve, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start("fete", 5);
 * assertEquals(playAll(state, solve(state)!).state.phase, "won");
 * ```
 *
 * @param state The position.
 * @returns The actions: none if the cheese is caught, and `null` if it cannot be.
 */
export function solve(state: HillState): HillMove[] | null {
  checkState(ID, state);
  if (state.phase === "won") return [];
  const { hill } = state;
  const index = ({ lane, row }: Square): number => row * hill.lanes + lane;
  const tussocks = new Set(hill.tussocks.map(index));

  let runs: Run[] = [{
    at: state.runner,
    trippedFor: state.trippedFor,
    trips: 0,
  }];
  for (let row = state.cheese.row + 1; row < hill.rows; row++) {
    const best = new Map<number, Run>();
    for (const before of runs) {
      for (const action of before.trippedFor ? ["stay" as const] : PREFERRED) {
        const at = towards(before.at, action);
        // A runner behind the cheese never gains on it.
        if (at.row < row || !isOnHill(hill, at)) continue;
        const trips = action !== "stay" && tussocks.has(index(at));
        const trippedFor = trips
          ? hill.tripTicks
          : Math.max(0, before.trippedFor - 1);
        const run = {
          at,
          trippedFor,
          trips: before.trips + Number(trips),
          action,
          before,
        };
        const key = index(at) * (hill.tripTicks + 1) + trippedFor;
        if (run.trips < (best.get(key)?.trips ?? Infinity)) best.set(key, run);
      }
    }
    runs = [...best.values()];
    const [caught] = runs
      .filter(({ at }) => at.row === row && at.lane === hill.path[row])
      .sort((a, b) => a.trips - b.trips);
    if (caught) return actionsOf(caught);
  }
  return null;
}

/**
 * Finds the first action of the earliest catch.
 *
 * @example No help once the cheese is past
 * ```ts
 * import { hint, playAll, start } from "@village-fete/games/cheese-rolling";
 * import { assert, assertEquals } from "@std/assert";
 *
 * assert(hint(start("fete")));
 * assertEquals(hint(playAll(start("fete"), Array(5).fill("stay")).state), null);
 * ```
 *
 * @param state The position.
 * @returns The action, or `null` if no catch is left: every loss scores the same.
 */
export function hint(state: HillState): HillMove | null {
  return solve(state)?.[0] ?? null;
}

function actionsOf({ action, before }: Run): HillMove[] {
  return before ? [...actionsOf(before), action!] : [];
}
