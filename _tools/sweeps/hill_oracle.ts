// Cheese Rolling worked out the slow way, by playing it, and the players who should never win it.
import { cheeseRolling, type HillMove, type HillState } from "../../mod.ts";

const { ACTIONS, step } = cheeseRolling;

/** How a game ends. A higher score is better, and then fewer trips. */
export interface Result {
  readonly score: number;
  readonly trips: number;
}

/** Rows in a run on which the cheese can be caught, and the most lead that can be left at any. */
export interface Chance {
  readonly rows: number[];
  spare: number;
}

function keyOf({ tick, runner, trippedFor }: HillState): string {
  return `${[tick, runner.lane, runner.row, trippedFor]}`;
}

function successors(state: HillState): HillState[] {
  return ACTIONS.map((action) => step(state, action)).filter(({ ok }) => ok)
    .map((result) => result.state);
}

/** The best score from a position and the fewest further trips for it, by playing every action to the end. */
export function bruteForce(
  state: HillState,
  known: Map<string, Result>,
): Result {
  if (state.over) return { score: state.score, trips: 0 };
  if (!known.has(keyOf(state))) {
    const results = successors(state).map((next) => {
      const { score, trips } = bruteForce(next, known);
      return { score, trips: trips + next.trips - state.trips };
    });
    known.set(
      keyOf(state),
      results.sort((a, b) => b.score - a.score || a.trips - b.trips)[0]!,
    );
  }
  return known.get(keyOf(state))!;
}

/** Finds a hill's chances by playing every game that keeps ahead of the cheese. */
export function chancesOn(puzzle: HillState): Chance[] {
  const spareByRow = new Map<number, number>();
  const states = new Map([[keyOf(puzzle), puzzle]]);
  for (const state of states.values()) {
    const { runner, lead, hill } = state;
    if (hill.path[runner.row] === runner.lane) {
      spareByRow.set(
        runner.row,
        Math.max(lead, spareByRow.get(runner.row) ?? 0),
      );
    }
    for (const next of successors(state)) {
      if (next.lead >= 0) states.set(keyOf(next), next);
    }
  }
  const chances: Chance[] = [];
  for (const [row, spare] of [...spareByRow].sort(([a], [b]) => a - b)) {
    if (!spareByRow.has(row - 1)) chances.push({ rows: [], spare });
    const latest = chances.at(-1)!;
    latest.rows.push(row);
    latest.spare = Math.max(latest.spare, spare);
  }
  return chances;
}

/** Simulated players who do not look at the hill. */
export const LAZY_PLAYERS: Record<string, (state: HillState) => HillMove> = {
  "always stays": () => "stay",
  "always goes down": ({ runner, hill }) =>
    runner.row < hill.rows - 1 ? "down" : "stay",
  "heads straight for the cheese's lane": ({ runner, cheese }) => {
    if (cheese.lane === runner.lane) return "stay";
    return cheese.lane > runner.lane ? "right" : "left";
  },
};
