// The rules of Cheese Rolling.
import { accept, type Ending, refuse } from "../_shared/moves.ts";
import { isOnHill, isSame, isTussock, towards } from "./_squares.ts";
import * as words from "./_words.ts";
import { ACTIONS, ID, MOVES } from "./constants.ts";
import type {
  Hill,
  HillEvent,
  HillMove,
  HillResult,
  HillState,
  Square,
} from "./types.ts";

/** A hill, and where the runner starts on it. */
export interface Course {
  readonly hill: Hill;
  readonly runner: Square;
}

/** A course to run. */
export interface HillPuzzle extends Course {
  /** The fields by which a state remembers this puzzle. */
  readonly origin: Pick<HillState, "seed" | "level" | "firstRunner" | "tickMs">;
}

/** The first position of a puzzle. */
export function begin({ origin, hill, runner }: HillPuzzle): HillState {
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    ...origin,
    hill,
    runner,
    cheese: { lane: hill.path[0]!, row: 0 },
    lead: runner.row,
    tick: 0,
    trips: 0,
    trippedFor: 0,
    rowsLeft: hill.rows,
    log: "",
  };
}

/** Plays one tick, in a game that is not over. */
export function applyStep(state: HillState, action: HillMove): HillResult {
  if (!ACTIONS.includes(action)) {
    return refuse(state, "unknown-action", words.unknownAction(action));
  }

  const { hill } = state;
  const events: HillEvent[] = [];
  let { runner, trips, trippedFor } = state;
  if (trippedFor > 0) {
    trippedFor--;
    events.push({ type: "missed-tick", at: runner, trippedFor });
  } else if (action !== "stay") {
    runner = towards(runner, action);
    if (!isOnHill(hill, runner)) {
      return refuse(state, "off-hill", words.offHill(action));
    }
    events.push({ type: "ran", from: state.runner, to: runner });
    if (isTussock(hill, runner)) {
      trips++;
      trippedFor = hill.tripTicks;
      events.push({ type: "tripped", at: runner, trippedFor });
    }
  }

  const cheese = rollOn(hill, state.cheese);
  events.push({ type: "rolled", from: state.cheese, to: cheese });
  const caught = isSame(runner, cheese);
  if (caught) events.push({ type: "caught", at: cheese });

  const rowsLeft = hill.rows - cheese.row;
  const next: HillState = {
    ...state,
    score: caught ? rowsLeft : 0,
    runner,
    cheese,
    lead: runner.row - cheese.row,
    tick: state.tick + 1,
    trips,
    trippedFor,
    rowsLeft,
    log: state.log + MOVES.write(action),
  };
  return accept(MOVES, next, events, judge(next));
}

/** Past the bottom of the hill, the cheese keeps its lane. */
function rollOn({ path }: Hill, { lane, row }: Square): Square {
  return { lane: path[row + 1] ?? lane, row: row + 1 };
}

function judge(state: HillState): Ending | undefined {
  if (isSame(state.runner, state.cheese)) {
    return { phase: "won", outcome: words.winLine(state) };
  }
  if (state.rowsLeft === 0) return { phase: "lost", outcome: words.LOSS_LINE };
}
