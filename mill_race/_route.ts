// The fewest turns that join a board.
//
// A route is a walk that passes each tile once at most. Usually the cheapest walk
// is a route already. If it enters a tile twice, the search splits in two: routes
// that enter that tile by the first of those sides, and routes that do not. It
// always goes on with the cheapest part, so the first route that it meets is the best.
import { openings, SIDES, turnsToJoin } from "./_grid.ts";
import { cheapestWalk, type Inlet, type Passage, type Walk } from "./_walk.ts";
import type { Board } from "./types.ts";

/**
 * The most steps in a search, where each walk takes one for every tile of the board.
 * Levels and codes have been accepted under this bound, so it may only ever rise.
 */
const MAX_SEARCH_STEPS = 2_000_000;

/** What a search found. */
export interface Search {
  /** Whether it finished. If so, `route` is the cheapest, or there is none. */
  readonly finished: boolean;
  /** The cheapest route that it met. */
  readonly route: Walk | undefined;
  /** The steps that it took. */
  readonly steps: number;
}

/** The routes that use none of some inlets, with the cheapest walk that does so. */
interface Part {
  readonly barred: readonly Inlet[];
  readonly walk: Walk;
  /** The first way into a tile that the walk comes back to. */
  readonly revisited: Inlet | undefined;
}

/**
 * Searches for the cheapest route. Boards are generated from this, so the tie-break
 * can never change: where two routes part, it takes the earlier of `SIDES`.
 */
export function findRoute(
  board: Board,
  maxSteps: number = MAX_SEARCH_STEPS,
): Search {
  /** The best is last. */
  const parts: Part[] = [];
  let steps = 0;

  function addPart(barred: readonly Inlet[]): void {
    steps += board.tiles.length;
    const walk = cheapestWalk(board, barred);
    if (!walk) return;
    parts.splice(placeFor(walk, parts), 0, {
      barred,
      walk,
      revisited: firstRevisited(walk),
    });
  }

  addPart([]);
  for (let best = parts.pop(); best; best = parts.pop()) {
    const { barred, walk, revisited } = best;
    if (!revisited) return { finished: true, route: walk, steps };
    if (steps >= maxSteps) {
      const route = parts.filter((part) => !part.revisited).pop()?.walk;
      return { finished: false, route, steps };
    }
    addPart([...barred, ...otherInlets(revisited)]);
    addPart([...barred, revisited]);
  }
  return { finished: true, route: undefined, steps };
}

/** The turns that a tile of the board needs, for a route to pass it. */
export function turnsFor(board: Board, { cell, entry, exit }: Passage): number {
  return turnsToJoin(openings(board.tiles[cell]!), entry, exit);
}

/** Lists the cells to turn to join a route, once for each turn, from the sluice to the wheel. */
export function cellsToTurn(board: Board, route: Walk): number[] {
  const cells: number[] = [];
  for (const passage of route.passages) {
    for (let turns = turnsFor(board, passage); turns > 0; turns--) {
      cells.push(passage.cell);
    }
  }
  return cells;
}

function firstRevisited({ passages }: Walk): Inlet | undefined {
  const lastVisit = new Map<number, Passage>();
  for (const passage of passages) lastVisit.set(passage.cell, passage);
  return passages.find((passage) => lastVisit.get(passage.cell) !== passage);
}

function otherInlets({ cell, entry }: Inlet): Inlet[] {
  return SIDES.map((_, side) => ({ cell, entry: side })).filter((other) =>
    other.entry !== entry
  );
}

/** Where a walk belongs among the parts, by binary search. */
function placeFor(walk: Walk, parts: readonly Part[]): number {
  let low = 0;
  let high = parts.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isBetter(walk, parts[middle]!.walk)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isBetter(walk: Walk, other: Walk): boolean {
  if (walk.cost !== other.cost) return walk.cost < other.cost;
  const parting = walk.passages.findIndex(({ exit }, at) =>
    exit !== other.passages[at]!.exit
  );
  return parting >= 0 &&
    walk.passages[parting]!.exit < other.passages[parting]!.exit;
}
