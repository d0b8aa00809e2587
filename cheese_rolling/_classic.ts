// The hills of the classic levels. Seeds depend on every draw here, and on their order.
import { seededDraw } from "../_shared/random.ts";
import { buildCourse, type Terrain } from "./_planned_hill.ts";
import type { Course } from "./_rules.ts";
import { ID, LEVELS } from "./constants.ts";

/** `spare` is the lead that is left over after the best run to the tip. */
const TERRAIN_BY_LEVEL: readonly (Terrain & { spare: number })[] = [
  { density: 10, deadEnds: 0, spare: 2 },
  { density: 14, deadEnds: 0, spare: 2 },
  { density: 18, deadEnds: 1, spare: 2 },
  { density: 22, deadEnds: 1, spare: 1 },
  { density: 26, deadEnds: 2, spare: 1 },
];

/** The rows below the lowest tip. */
const RUN_OUT = 2;

/** Builds a level's course: the runner in an edge lane, and one swing after three fifths of the hill. */
export function classicCourse(seed: string, level: number): Course {
  const shape = LEVELS[level - 1]!;
  const { spare, ...terrain } = TERRAIN_BY_LEVEL[level - 1]!;
  const draw = seededDraw(ID, seed, level);
  const mirrored = draw(0, 1) === 1;
  const tip = {
    lane: shape.headStart - spare,
    row: draw(Math.ceil(shape.rows * 3 / 5) + spare, shape.rows - 1 - RUN_OUT),
  };
  return buildCourse(draw, {
    shape,
    terrain,
    mirrored,
    runnerLane: 0,
    tips: [tip],
  });
}
