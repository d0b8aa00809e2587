// Every catch that is still possible.
//
// A runner can wait anywhere, so the cheese can be caught on a square exactly when
// the runner can be there first. The search finds the quickest run to each square,
// and keeps a slower one only if it has fewer trips.
import { indexOf, isOnHill, towards, tussockIndices } from "./_squares.ts";
import type { HillMove, HillState, Square } from "./types.ts";

/** Of equally good runs, the one that goes down soonest looks the most natural. */
const STEPS: readonly HillMove[] = ["down", "left", "right"];

/** One way to a square, with no waiting. */
interface Run {
  readonly to: Square;
  /** The tick at which the runner gets there. At every tick, the cheese is on the row of that number. */
  readonly arrival: number;
  readonly trips: number;
  /** The last step, and the run before it. The run that goes nowhere has none. */
  readonly last?: { readonly action: HillMove; readonly after: Run };
}

/** A row on which the cheese can be caught. */
export interface Catch {
  readonly row: number;
  /** The lead that the quickest run there has left over. */
  readonly spare: number;
  /** The run there with the fewest trips. */
  readonly cleanest: Run;
}

/** Lists the rows on which the cheese can be caught, from the top. */
export function findCatches(state: HillState): Catch[] {
  const { hill, cheese } = state;
  const runsTo = runsBySquare(state);
  return hill.path.flatMap((lane, row) => {
    const runs = runsTo[indexOf(hill, { lane, row })];
    if (row <= cheese.row || !runs) return [];
    return [{ row, spare: row - runs[0]!.arrival, cleanest: runs.at(-1)! }];
  });
}

/** The actions that make a catch: a step at each tick when its run has one, and otherwise `stay`. */
export function actionsFor(
  { cheese }: HillState,
  { row, cleanest }: Catch,
): HillMove[] {
  const actions = Array<HillMove>(row - cheese.row).fill("stay");
  for (let run = cleanest; run.last; run = run.last.after) {
    actions[run.arrival - cheese.row - 1] = run.last.action;
  }
  return actions;
}

/** By square: the runs that get there no later than the cheese's row does, quickest first. */
function runsBySquare(
  { hill, runner, cheese, trippedFor }: HillState,
): (Run[] | undefined)[] {
  const tussocks = tussockIndices(hill);
  const runsTo = Array<Run[] | undefined>(hill.lanes * hill.rows);
  /** By tick: the runs whose runner is then on their feet, and free to go on. */
  const freeAt: Run[][] = [];
  freeAt[cheese.row + trippedFor] = [{
    to: runner,
    arrival: cheese.row,
    trips: 0,
  }];

  for (let tick = cheese.row; tick < freeAt.length; tick++) {
    for (const run of freeAt[tick] ?? []) {
      const earlierRuns = runsTo[indexOf(hill, run.to)] ??= [];
      if (earlierRuns.length > 0 && earlierRuns.at(-1)!.trips <= run.trips) {
        continue;
      }
      earlierRuns.push(run);

      const arrival = tick + 1;
      for (const action of STEPS) {
        const to = towards(run.to, action);
        // A runner behind the cheese never gains on it.
        if (to.row < arrival || !isOnHill(hill, to)) continue;
        const tripped = tussocks.has(indexOf(hill, to));
        const free = tripped ? arrival + hill.tripTicks : arrival;
        const trips = tripped ? run.trips + 1 : run.trips;
        (freeAt[free] ??= []).push({
          to,
          arrival,
          trips,
          last: { action, after: run },
        });
      }
    }
  }
  return runsTo;
}
