// The cheapest walk from the sluice to the wheel, where each tile passed costs the
// turns that it needs. A walk may pass one tile twice, turned two different ways,
// so it can be cheaper than any real route. `_route.ts` deals with that.
import {
  cellAt,
  neighbour,
  NEVER,
  OFF_GRID,
  openings,
  opposite,
  sideOf,
  SIDES,
  turnsToJoin,
} from "./_grid.ts";
import type { Board } from "./types.ts";

/** One side of one cell, as a way in. */
export interface Inlet {
  readonly cell: number;
  readonly entry: number;
}

/** One tile of a walk. */
export interface Passage extends Inlet {
  readonly exit: number;
}

/** A way from the sluice to the wheel. */
export interface Walk {
  readonly passages: readonly Passage[];
  /** The turns that its tiles need, in all. */
  readonly cost: number;
}

/** The cost of an inlet that may not be used. It is below any real cost, so none replaces it. */
const BARRED = -1;

/**
 * Finds the cheapest walk that uses no inlet twice, and none that is barred. Of equally
 * cheap walks it gives the one that, where they part, leaves by the earliest of `SIDES`.
 */
export function cheapestWalk(
  board: Board,
  barred: readonly Inlet[],
): Walk | undefined {
  const open = board.tiles.map(openings);
  const sluice = {
    cell: cellAt(board, board.sluice),
    entry: sideOf(board.sluice),
  };
  const costs = costsToWheel(
    board,
    open,
    barred,
    indexOf(sluice.cell, sluice.entry),
  );
  const cost = costs[indexOf(sluice.cell, sluice.entry)]!;
  if (cost === NEVER || cost === BARRED) return undefined;
  return { passages: followCosts(board, open, costs, sluice), cost };
}

function indexOf(cell: number, entry: number): number {
  return cell * SIDES.length + entry;
}

/**
 * For each inlet, the turns needed from there to the wheel. It is Dijkstra's search,
 * upstream from the wheel, and stops once every inlet as cheap as the sluice's is known.
 */
function costsToWheel(
  board: Board,
  open: number[],
  barred: readonly Inlet[],
  sluiceInlet: number,
): Int16Array {
  const costs = new Int16Array(open.length * SIDES.length).fill(NEVER);
  for (const { cell, entry } of barred) costs[indexOf(cell, entry)] = BARRED;
  const inletsByCost: number[][] = [];

  function costInlets(cell: number, exit: number, costAfter: number): void {
    for (let entry = 0; entry < SIDES.length; entry++) {
      const inlet = indexOf(cell, entry);
      const cost = costAfter + turnsToJoin(open[cell]!, entry, exit);
      if (cost >= costs[inlet]!) continue;
      costs[inlet] = cost;
      (inletsByCost[cost] ??= []).push(inlet);
    }
  }

  costInlets(cellAt(board, board.wheel), sideOf(board.wheel), 0);
  for (
    let cost = 0;
    cost < inletsByCost.length && cost <= costs[sluiceInlet]!;
    cost++
  ) {
    for (const inlet of inletsByCost[cost] ?? []) {
      if (costs[inlet] !== cost) continue; // A cheaper way was found since.
      const entry = inlet % SIDES.length;
      const upstream = neighbour(board, (inlet - entry) / SIDES.length, entry);
      if (upstream !== OFF_GRID) costInlets(upstream, opposite(entry), cost);
    }
  }
  return costs;
}

/** Goes downstream by exits that waste no turn, and backs out wherever those lead in a circle. */
function followCosts(
  board: Board,
  open: number[],
  costs: Int16Array,
  sluice: Inlet,
): Passage[] {
  const wheelCell = cellAt(board, board.wheel);
  const wheelSide = sideOf(board.wheel);
  const entered = new Set([indexOf(sluice.cell, sluice.entry)]);
  const isWheel = (cell: number, exit: number): boolean =>
    cell === wheelCell && exit === wheelSide;

  function firstGoodExit({ cell, entry }: Inlet): number | undefined {
    for (let exit = 0; exit < SIDES.length; exit++) {
      const costAfter = costs[indexOf(cell, entry)]! -
        turnsToJoin(open[cell]!, entry, exit);
      if (costAfter < 0) continue;
      if (isWheel(cell, exit) && costAfter === 0) return exit;
      const next = neighbour(board, cell, exit);
      if (next === OFF_GRID) continue;
      const inlet = indexOf(next, opposite(exit));
      if (costs[inlet] === costAfter && !entered.has(inlet)) return exit;
    }
  }

  const passages: Passage[] = [];
  let here = sluice;
  while (true) {
    const exit = firstGoodExit(here);
    if (exit === undefined) {
      here = passages.pop()!;
      continue;
    }
    passages.push({ cell: here.cell, entry: here.entry, exit });
    if (isWheel(here.cell, exit)) return passages;
    here = { cell: neighbour(board, here.cell, exit), entry: opposite(exit) };
    entered.add(indexOf(here.cell, here.entry));
  }
}
