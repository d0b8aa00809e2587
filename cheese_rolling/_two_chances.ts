// Hills with two chances to catch: an early one that is tight, and a late one that
// forgives more. Seeds depend on every draw here, and on their order.
import { clamp } from "../_shared/numbers.ts";
import type { Draw } from "../_shared/random.ts";
import { type Catch, findCatches } from "./_catches.ts";
import { fewestDashes } from "./_dashes.ts";
import {
  buildCourse,
  laneOutOfReach,
  type Shape,
  type Terrain,
} from "./_planned_hill.ts";
import { ownPuzzle } from "./_puzzle.ts";
import { begin } from "./_rules.ts";
import type { HillLevel, OwnHillLevel, Square } from "./types.ts";

/** How hard a hill is, apart from its size. */
export interface Challenge extends Terrain {
  /** The lead that is left over after the best run to the early tip. */
  readonly earlySpare: number;
  /** The same, for the late tip. */
  readonly lateSpare: number;
  /** The fewest separate dashes sideways that the best catch may take. With one, it is a straight run. */
  readonly dashes: number;
}

/** A stretch of the hill below the runner, in percent. */
interface Stretch {
  readonly from: number;
  readonly to: number;
}

const EARLY: Stretch = { from: 20, to: 45 };
const LATE: Stretch = { from: 70, to: 90 };

/** A route needs a row to sidestep on, between the runner's and the tip's. */
export const ROWS_TO_A_TIP = 2;

const FEWEST_ROWS_BETWEEN = 3;
const FEWEST_WINNING_SCORES = 5;

/**
 * Builds a level that can be won without a trip. A hill that is too small never meets
 * its challenge, so after `maxAttempts` the last is kept as it is.
 */
export function buildLevel(
  draw: Draw,
  { tickMs, ...shape }: HillLevel,
  challenge: Challenge,
  maxAttempts: number,
): OwnHillLevel {
  for (let attempt = 1;; attempt++) {
    const mirrored = draw(0, 1) === 1;
    const runnerLane = drawRunnerLane(draw, shape);
    const tips = [
      drawTip(draw, shape, runnerLane, challenge.earlySpare, EARLY),
      drawTip(draw, shape, runnerLane, challenge.lateSpare, LATE),
    ];
    const { hill, runner } = buildCourse(draw, {
      shape,
      terrain: challenge,
      mirrored,
      runnerLane,
      tips,
    });
    const level = { ...hill, runner, tickMs };
    if (attempt === maxAttempts || meetsChallenge(challenge, level)) {
      return level;
    }
  }
}

function meetsChallenge({ dashes }: Challenge, level: OwnHillLevel): boolean {
  const puzzle = ownPuzzle(level);
  const catches = findCatches(begin(puzzle));
  const { row } = catches[0]!;
  return hasTwoChances(catches) &&
    fewestDashes(puzzle, { lane: level.path[row]!, row }) >= dashes;
}

/** Leaves the cheese two lanes out of reach to wander in, if the hill is wide enough. */
function drawRunnerLane(draw: Draw, { lanes, headStart }: Shape): number {
  const lanesNeeded = 1 + headStart + 2;
  return draw(0, Math.max(0, lanes - lanesNeeded));
}

function drawTip(
  draw: Draw,
  shape: Shape,
  runnerLane: number,
  spare: number,
  { from, to }: Stretch,
): Square {
  const furthest = laneOutOfReach(shape, runnerLane) - 1;
  const top = shape.headStart + ROWS_TO_A_TIP;
  const rowAt = (percent: number): number =>
    top + Math.floor((shape.rows - 1 - top) * percent / 100);
  return {
    lane: clamp(furthest - spare, runnerLane + 1, shape.lanes - 1),
    row: draw(rowAt(from), rowAt(to)),
  };
}

/** Whether the catches are in just two groups, well apart, with less lead to spare in the earlier. */
function hasTwoChances(catches: readonly Catch[]): boolean {
  const chances: Catch[][] = [];
  for (const [order, next] of catches.entries()) {
    const previous = catches[order - 1];
    const rowsBetween = previous ? next.row - previous.row - 1 : Infinity;
    if (rowsBetween >= FEWEST_ROWS_BETWEEN) chances.push([]);
    else if (rowsBetween > 0) return false;
    chances.at(-1)!.push(next);
  }
  const [early, late] = chances.map((chance) =>
    Math.max(...chance.map(({ spare }) => spare))
  );
  return chances.length === 2 && early! < late! &&
    catches.length >= FEWEST_WINNING_SCORES;
}
