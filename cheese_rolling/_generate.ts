// Builds hills. Every draw and its order is part of rules version 1.
//
// Each tick not spent going down spends a row of the runner's lead, so the runner
// can cross at most `headStart` lanes. The cheese keeps out of that reach except
// for one late swing, and a clear route leads to the swing's tip. Lanes here
// count from the runner's edge, and the finished hill may be mirrored.
import { type Draw, pick, seededDraw } from "../_shared/random.ts";
import { ID, LEVELS } from "./constants.ts";
import type { Hill, HillLevel, Square } from "./types.ts";

/** By level: the percentage of free squares with tussocks, the lead to spare, and the dead ends. */
const TERRAIN = [[10, 2, 0], [14, 2, 0], [18, 2, 1], [22, 1, 1], [
  26,
  1,
  2,
]] as const;

/** By row and lane: a tussock, kept clear, or not decided yet. */
type Ground = (boolean | undefined)[][];

/** Builds a level's hill, which can be won without a trip, and places the runner. */
export function buildHill(
  seed: string,
  level: number,
): { hill: Hill; runner: Square } {
  const shape = LEVELS[level - 1]!;
  const { lanes, rows, headStart, tripTicks } = shape;
  const [density, slack, pockets] = TERRAIN[level - 1]!;
  const draw = seededDraw(ID, seed, level);
  const mirrored = draw(0, 1);
  const face = (lane: number): number => mirrored ? lanes - 1 - lane : lane;

  const tip = {
    lane: headStart - slack,
    row: draw(Math.ceil(rows * 3 / 5) + slack, rows - 3),
  };
  const path = rollCheese(draw, shape, tip);
  const ground: Ground = path.map((lane) =>
    Object.assign(Array(lanes), { [lane]: false })
  );
  clearRoute(draw, ground, headStart, tip);
  for (let dug = 0; dug < pockets; dug++) {
    digPocket(draw, ground, headStart, tip);
  }

  const tussocks: Square[] = [];
  ground.forEach((squares, row) => {
    for (let lane = 0; lane < lanes; lane++) {
      if (squares[face(lane)] ?? draw(0, 99) < density) {
        tussocks.push({ lane, row });
      }
    }
  });
  return {
    hill: { lanes, rows, tussocks, path: path.map(face), tripTicks },
    runner: { lane: face(0), row: headStart },
  };
}

/** The cheese wanders at most a lane a row, out of reach but for a V that ends at the tip. */
function rollCheese(
  draw: Draw,
  { lanes, rows, headStart }: HillLevel,
  tip: Square,
): number[] {
  let lane = draw(headStart + 1, lanes - 1);
  return Array.from({ length: rows }, (_, row) => {
    const onSwing = tip.lane + Math.abs(row - tip.row);
    return lane = Math.min(
      Math.max(lane + draw(-1, 1), headStart + 1),
      onSwing,
      lanes - 1,
    );
  });
}

/** Clears a staircase from the runner to the tip, with a tussock forcing each sidestep. */
function clearRoute(
  draw: Draw,
  ground: Ground,
  headStart: number,
  tip: Square,
): void {
  const sidestepRows = Array.from(
    { length: tip.lane },
    () => draw(headStart + 1, tip.row - 1),
  )
    .sort((a, b) => a - b);
  let row = headStart;
  [...sidestepRows, tip.row].forEach((lastRow, lane) => {
    for (; row < lastRow; row++) ground[row]![lane] = false;
    ground[row]![lane] = false;
    if (lane < tip.lane) ground[row + 1]![lane] = true;
  });
}

/** Makes a dead end within the runner's reach: open above, with tussocks beside and below. */
function digPocket(
  draw: Draw,
  ground: Ground,
  headStart: number,
  tip: Square,
): void {
  const sites: Square[] = [];
  for (let row = headStart + 2; row < tip.row; row++) {
    for (let lane = 1; lane <= headStart; lane++) {
      const walls = [
        ground[row]![lane - 1],
        ground[row]![lane + 1],
        ground[row + 1]![lane],
      ];
      if (
        !walls.includes(false) && !ground[row]![lane] && !ground[row - 1]![lane]
      ) {
        sites.push({ lane, row });
      }
    }
  }
  const site = pick(draw, sites);
  if (!site) return;
  const { lane, row } = site;
  ground[row]![lane] = ground[row - 1]![lane] = false;
  ground[row]![lane - 1] =
    ground[row]![lane + 1] =
    ground[row + 1]![lane] =
      true;
}
