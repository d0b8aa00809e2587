/**
 * Hill-climbs towards the levels that cost the solvers most, and prints the best as
 * JSON: `deno task deno run _tools/hostile/climb.ts board|churns SIZE SECONDS [SEED]`.
 * `SIZE` is a board's side, or the number of churns. Keep finds in `climbed.json`.
 *
 * @module
 */
import { clamp, range } from "../../_shared/numbers.ts";
import { pick, seededDraw } from "../../_shared/random.ts";
import { explore, MAX_POSITIONS } from "../../milk_churns/_search.ts";
import { findRoute } from "../../mill_race/_route.ts";
import type { Board, Tile } from "../../mod.ts";
import { rowsOf } from "../../mill_race/_tests/boards.ts";

/** A space to search, in which each point has a cost. */
interface Landscape<Point> {
  readonly first: Point;
  nudge(point: Point): Point;
  /** Work counted in steps. A level past the bound scores 0, so the climb ends just inside it. */
  cost(point: Point): number;
}

const [kind, size, seconds, seed = "climb"] = Deno.args;
const draw = seededDraw("mill-race", seed, "climb");

function climb<Point>({ first, nudge, cost }: Landscape<Point>): Point {
  let best = { point: first, cost: cost(first) };
  for (const end = Date.now() + Number(seconds) * 1000; Date.now() < end;) {
    const point = nudge(best.point);
    const tried = { point, cost: cost(point) };
    if (tried.cost >= best.cost) best = tried;
  }
  console.error(`The costliest takes ${best.cost} steps.`);
  return best.point;
}

function boards(side: number): Landscape<Board> {
  const drawTile = (): Tile => ({
    kind: pick(
      draw,
      [
        "straight",
        "straight",
        "straight",
        "bend",
        "bend",
        "bend",
        "tee",
        "blank",
      ] as const,
    )!,
    rotation: draw(0, 3),
  });
  return {
    first: {
      width: side,
      height: side,
      tiles: range(side * side).map(drawTile),
      sluice: { x: 0, y: 0, side: "west" },
      wheel: { x: side - 1, y: side - 1, side: "east" },
    },
    nudge(board) {
      const tiles = board.tiles.slice();
      for (let changes = draw(1, side); changes > 0; changes--) {
        tiles[draw(0, tiles.length - 1)] = drawTile();
      }
      return { ...board, tiles };
    },
    cost(board) {
      const { finished, route, steps } = findRoute(board);
      return finished && route?.cost ? steps : 0;
    },
  };
}

/** Every churn starts half full, which leaves the most ways to pour. */
function dairies(churns: number): Landscape<number[]> {
  return {
    first: range(churns).map((churn) => churn === 0 ? 10_000 : draw(5, 15)),
    nudge: (capacities) =>
      capacities.map((capacity) => {
        const stride = Math.ceil(capacity / 4);
        return clamp(capacity + draw(-stride, stride), 1, 10_000);
      }),
    cost(capacities) {
      let positions = 0;
      for (
        const _ of explore(
          capacities,
          capacities.map((capacity) => Math.ceil(capacity / 2)),
        )
      ) {
        if (++positions > MAX_POSITIONS) return 0;
      }
      return positions;
    },
  };
}

console.log(
  JSON.stringify(
    kind === "board"
      ? rowsOf(climb(boards(Number(size))))
      : climb(dairies(Number(size))),
  ),
);
