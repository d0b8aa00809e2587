// Levels drawn at random, as a stranger with an editor might make them. They are well
// formed, but some cannot be won. Every engine runs this file, so it is plain ECMAScript.
import { clamp, range } from "../../_shared/numbers.ts";
import { chance, type Draw, pick } from "../../_shared/random.ts";
import type {
  ChurnsLevelOptions,
  Gate,
  HillLevelOptions,
  RaceLevelOptions,
  ShyLevelOptions,
  TileKind,
} from "../../mod.ts";

/** Churns of up to `largest` pints, none of which starts with the target. */
export function drawChurns(draw: Draw, largest = 9): ChurnsLevelOptions {
  const capacities = range(draw(3, 5)).map(() => draw(1, largest));
  const target = draw(1, Math.max(...capacities));
  const fill = capacities.map((capacity) => draw(0, capacity)).map((amount) =>
    amount === target ? 0 : amount
  );
  return { capacities, fill, target, shares: pick(draw, [1, 1, 2, 3])! };
}

const TILE_MIXES: readonly TileKind[][] = [
  ["straight", "straight", "bend", "bend", "bend", "tee", "tee", "blank"],
  ["straight", "bend"],
  ["straight", "bend", "tee", "tee"],
];

/** A board of up to `longest` tiles each way, whose sluice is shut, so that it is not joined. */
export function drawBoard(draw: Draw, longest = 12): RaceLevelOptions {
  const width = draw(2, longest);
  const height = draw(2, longest);
  const mix = pick(draw, TILE_MIXES)!;
  const tiles = range(width * height).map(() => ({
    kind: pick(draw, mix)!,
    rotation: draw(0, 3),
  }));
  const sluice: Gate = { x: 0, y: draw(0, height - 1), side: "west" };
  const wheels: Gate[] = [
    { x: draw(0, width - 1), y: 0, side: "north" },
    { x: width - 1, y: draw(0, height - 1), side: "east" },
    { x: draw(0, width - 1), y: height - 1, side: "south" },
    { x: 0, y: (sluice.y + 1) % height, side: "west" },
  ];
  tiles[sluice.y * width] = {
    kind: pick(draw, ["straight", "bend", "tee"] as const)!,
    rotation: 0,
  };
  return {
    width,
    height,
    tiles,
    sluice,
    wheel: pick(draw, wheels)!,
    allowedOverPar: draw(0, 15),
  };
}

/** A hill with tussocks anywhere, the cheese's path and the runner's start included. */
export function drawHill(draw: Draw): HillLevelOptions {
  const lanes = draw(2, 12);
  const rows = draw(2, 24);
  const density = draw(0, 60);
  const path = [draw(0, lanes - 1)];
  while (path.length < rows) {
    path.push(clamp(path.at(-1)! + draw(-1, 1), 0, lanes - 1));
  }
  return {
    lanes,
    rows,
    path,
    tussocks: range(rows).flatMap((row) =>
      range(lanes).map((lane) => ({ lane, row }))
    ).filter(() => chance(draw, density)),
    tripTicks: draw(1, 3),
    runner: { lane: draw(0, lanes - 1), row: draw(1, Math.min(7, rows - 1)) },
    tickMs: pick(draw, [undefined, 250]),
  };
}

/** Rounds of different distances and rows, at places that any ball can reach. */
export function drawShy(draw: Draw): ShyLevelOptions {
  const rounds = range(draw(1, 4)).map(() => ({
    distance: draw(6000, 9000),
    coconuts: range(draw(2, 5)).map((post) => ({
      along: 450 * post - 900 + draw(-50, 50),
      height: draw(-350, 350),
    })),
    breezes: range(draw(1, 9)).map(() => draw(-3, 3)),
  }));
  return { rounds, winAt: draw(1, 8 * rounds.length) };
}
