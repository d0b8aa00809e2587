import { deepFreeze } from "../_shared/freeze.ts";
import type { MoveFormat } from "../_shared/log.ts";
import type { HillLevel, HillMove } from "./types.ts";

/** The `game` of every Cheese Rolling state. */
export const ID = "cheese-rolling";

/** Everything that the runner can do. */
export const ACTIONS: readonly HillMove[] = /* @__PURE__ */ deepFreeze([
  "left",
  "right",
  "down",
  "stay",
]);

/** An action is logged as its first letter. */
export const MOVES: MoveFormat<HillMove> = {
  width: 1,
  write: (action) => action[0]!,
  read: (letter) =>
    ACTIONS.find((action) => action[0] === letter) ?? letter as HillMove,
};

/** The classic levels, easiest first. One game is one hill. */
export const LEVELS: readonly HillLevel[] = /* @__PURE__ */ deepFreeze([
  { lanes: 7, rows: 20, headStart: 4, tripTicks: 1, tickMs: 600 },
  { lanes: 8, rows: 24, headStart: 5, tripTicks: 2, tickMs: 540 },
  { lanes: 9, rows: 28, headStart: 5, tripTicks: 2, tickMs: 480 },
  { lanes: 10, rows: 32, headStart: 6, tripTicks: 2, tickMs: 420 },
  { lanes: 11, rows: 36, headStart: 7, tripTicks: 3, tickMs: 360 },
]);
