// Builds a hill to a plan. Seeds depend on every draw here, and on their order.
//
// Each tick not spent going down spends a row of the runner's lead, so the runner
// can cross at most `headStart` lanes. The cheese keeps out of that reach except
// for its swings, and a clear route leads to the tip of each.
import { range } from "../_shared/numbers.ts";
import { chance, type Draw, pick } from "../_shared/random.ts";
import type { Course } from "./_rules.ts";
import type { HillLevel, Square } from "./types.ts";

/** The size of a hill. */
export type Shape = Omit<HillLevel, "tickMs">;

/** What lies on a hill, besides the tussocks that shape its routes. */
export interface Terrain {
  /** The percentage of the other squares that have tussocks. */
  readonly density: number;
  readonly deadEnds: number;
}

/** A plan is drawn with the runner on the left, and the cheese on the right. */
export interface Plan {
  readonly shape: Shape;
  readonly terrain: Terrain;
  /** Whether the finished hill is the other way round. */
  readonly mirrored: boolean;
  readonly runnerLane: number;
  /** Where each swing of the cheese comes nearest to the runner's lane, from the top. */
  readonly tips: readonly Square[];
}

/** By row and then by lane. */
type Ground = ("tussock" | "clear" | "undecided")[][];

/** Builds a hill on which the cheese can be met at any tip without a trip. */
export function buildCourse(draw: Draw, plan: Plan): Course {
  const { lanes, rows, headStart, tripTicks } = plan.shape;
  const path = rollCheese(draw, plan);
  const ground: Ground = path.map((cheeseLane) =>
    range(lanes).map((lane) => lane === cheeseLane ? "clear" : "undecided")
  );
  for (const tip of plan.tips) clearRoute(draw, ground, plan, tip);
  for (let dug = 0; dug < plan.terrain.deadEnds; dug++) {
    digDeadEnd(draw, ground, plan);
  }

  const face = (lane: number): number =>
    plan.mirrored ? lanes - 1 - lane : lane;
  const tussocks: Square[] = [];
  for (let row = 0; row < rows; row++) {
    for (let lane = 0; lane < lanes; lane++) {
      const planned = ground[row]![face(lane)];
      const hasTussock = planned === "undecided"
        ? chance(draw, plan.terrain.density)
        : planned === "tussock";
      if (hasTussock) tussocks.push({ lane, row });
    }
  }
  return {
    hill: { lanes, rows, tussocks, path: path.map(face), tripTicks },
    runner: { lane: face(plan.runnerLane), row: headStart },
  };
}

/** The nearest lane that the runner cannot reach in time, or the last lane of a narrow hill. */
export function laneOutOfReach(
  { lanes, headStart }: Shape,
  runnerLane: number,
): number {
  return Math.min(runnerLane + headStart + 1, lanes - 1);
}

/** The cheese wanders at most a lane a row, and keeps out of reach but for a V at each tip. */
function rollCheese(draw: Draw, { shape, runnerLane, tips }: Plan): number[] {
  const outOfReach = laneOutOfReach(shape, runnerLane);
  const lastLane = shape.lanes - 1;
  const path: number[] = [];
  let lane = draw(outOfReach, lastLane);
  for (let row = 0; row < shape.rows; row++) {
    const wandered = Math.max(lane + draw(-1, 1), outOfReach);
    const swings = tips.map((tip) => tip.lane + Math.abs(row - tip.row));
    lane = Math.min(wandered, lastLane, ...swings);
    path.push(lane);
  }
  return path;
}

/** Clears a staircase from the runner to a tip, with a tussock to force each sidestep. */
function clearRoute(
  draw: Draw,
  ground: Ground,
  { shape, runnerLane }: Plan,
  tip: Square,
): void {
  const sidestepRows = range(tip.lane - runnerLane)
    .map(() => draw(shape.headStart + 1, tip.row - 1))
    .sort((a, b) => a - b);
  let top = shape.headStart;
  for (const [sidesteps, bottom] of [...sidestepRows, tip.row].entries()) {
    const lane = runnerLane + sidesteps;
    for (let row = top; row <= bottom; row++) ground[row]![lane] = "clear";
    if (lane < tip.lane && ground[bottom + 1]![lane] === "undecided") {
      ground[bottom + 1]![lane] = "tussock";
    }
    top = bottom;
  }
}

/** Makes a dead end within the runner's reach: open above, with tussocks beside and below. */
function digDeadEnd(
  draw: Draw,
  ground: Ground,
  { shape, runnerLane, tips }: Plan,
): void {
  const wallsOf = ({ lane, row }: Square): Square[] => [
    { lane: lane - 1, row },
    { lane: lane + 1, row },
    { lane, row: row + 1 },
  ];
  const floorOf = (
    { lane, row }: Square,
  ): Square[] => [{ lane, row }, { lane, row: row - 1 }];
  const fits = (site: Square): boolean =>
    wallsOf(site).every(({ lane, row }) => ground[row]![lane] !== "clear") &&
    floorOf(site).every(({ lane, row }) => ground[row]![lane] !== "tussock");

  const sites: Square[] = [];
  for (let row = shape.headStart + 2; row < tips.at(-1)!.row; row++) {
    for (
      let lane = runnerLane + 1;
      lane < laneOutOfReach(shape, runnerLane);
      lane++
    ) {
      if (fits({ lane, row })) sites.push({ lane, row });
    }
  }
  const site = pick(draw, sites);
  if (!site) return;
  for (const { lane, row } of floorOf(site)) ground[row]![lane] = "clear";
  for (const { lane, row } of wallsOf(site)) ground[row]![lane] = "tussock";
}
