// The rules of Cheese Rolling.
import {
  checkObject,
  checkState,
  checkWhole,
  show,
} from "../_shared/checks.ts";
import { accept, playEach, refuse, refuseOver } from "../_shared/moves.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { CreateOptions, PlayAllResult, Seed } from "../_shared/types.ts";
import { count } from "../_shared/words.ts";
import { buildHill } from "./_generate.ts";
import { isOnHill, isSame, isTussock, towards } from "./_squares.ts";
import { ACTIONS, ID, LEVELS } from "./constants.ts";
import { writeMove } from "./history.ts";
import type {
  HillEvent,
  HillMove,
  HillReason,
  HillResult,
  HillState,
} from "./types.ts";

/**
 * Starts a chase, with the cheese on row 0 and the runner some rows down the hill.
 *
 * @example The first hill
 * ```ts
 * import { start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * const { hill, lead } = start("fete");
 * assertEquals([hill.lanes, hill.rows, lead], [7, 20, 4]);
 * ```
 *
 * @param seed The same seed and level always give the same hill and path.
 * @param level From 1 to 5.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function start(seed: Seed, level: number = 1): HillState {
  seed = normalizeSeed(seed);
  const { hill, runner } = buildHill(
    seed,
    checkWhole("level", level, 1, LEVELS.length),
  );
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed,
    level,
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

/**
 * Starts a chase, with the signature that all games share.
 *
 * @example The same as `start`
 * ```ts
 * import { create, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete", level: 2 }), start("fete", 2));
 * ```
 *
 * @param options The seed and the level.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function create(options: CreateOptions): HillState {
  return start(checkObject("options", options).seed, options.level);
}

/**
 * Plays one tick: the runner moves, the cheese rolls a row, and then the catch is
 * tested. A tripped runner's action is accepted and ignored. A refusal takes no
 * tick, so a real-time page sends `stay` after one.
 *
 * @example Only running down keeps the lead
 * ```ts
 * import { start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(step(start("fete"), "down").state.lead, 4);
 * assertEquals(step(start("fete"), "stay").state.lead, 3);
 * ```
 *
 * @param state The position.
 * @param action One of `ACTIONS`.
 * @returns The next state and its events, or a refusal.
 */
export function step(state: HillState, action: HillMove): HillResult {
  checkState(ID, state);
  if (state.over) return refuseOver(state);
  if (!ACTIONS.includes(action)) {
    return refuse(
      state,
      "unknown-action",
      `An action is left, right, down or stay, not ${show(action)}.`,
    );
  }

  const { hill } = state;
  const events: HillEvent[] = [];
  let { runner, trips, trippedFor } = state;
  if (trippedFor) {
    trippedFor--;
    events.push({ type: "missed-tick", at: runner, trippedFor });
  } else if (action !== "stay") {
    runner = towards(runner, action);
    if (!isOnHill(hill, runner)) {
      return refuse(state, "off-hill", `Going ${action} would leave the hill.`);
    }
    events.push({ type: "ran", from: state.runner, to: runner });
    if (isTussock(hill, runner)) {
      trips++;
      trippedFor = hill.tripTicks;
      events.push({ type: "tripped", at: runner, trippedFor });
    }
  }

  const row = state.cheese.row + 1;
  const cheese = { lane: hill.path[row] ?? state.cheese.lane, row };
  events.push({ type: "rolled", from: state.cheese, to: cheese });
  const rowsLeft = hill.rows - row;
  const next: HillState = {
    ...state,
    runner,
    cheese,
    lead: runner.row - row,
    tick: state.tick + 1,
    trips,
    trippedFor,
    rowsLeft,
    log: state.log + writeMove(action),
  };

  if (isSame(runner, cheese)) {
    events.push({ type: "caught", at: cheese });
    const tumbles = trips ? count(trips, "trip") : "a clean run";
    const outcome = `You caught the cheese on row ${row}, after ${tumbles}!`;
    return accept({
      ...next,
      phase: "won",
      over: true,
      score: rowsLeft,
      outcome,
    }, events);
  }
  if (!rowsLeft) {
    const outcome = "The cheese got away past the bottom of the hill.";
    return accept({ ...next, phase: "lost", over: true, outcome }, events);
  }
  return accept(next, events);
}

/**
 * Plays one tick, under the name that all games share.
 *
 * @example The same as `step`
 * ```ts
 * import { play, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), "down"), step(start("fete"), "down"));
 * ```
 *
 * @param state The position.
 * @param move One of `ACTIONS`.
 * @returns The next state and its events, or a refusal.
 */
export function play(state: HillState, move: HillMove): HillResult {
  return step(state, move);
}

/**
 * Plays all of the actions, or none if one is refused.
 *
 * @example Three ticks
 * ```ts
 * import { playAll, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(playAll(start("fete"), ["down", "stay", "down"]).state.tick, 3);
 * ```
 *
 * @param state The position.
 * @param moves The actions, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: HillState,
  moves: readonly HillMove[],
): PlayAllResult<HillState, HillEvent, HillReason> {
  return playEach(ID, step, state, moves);
}

/**
 * Goes back to the top of the same hill.
 *
 * @example Starting again
 * ```ts
 * import { restart, start, step } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(restart(step(start("fete"), "down").state).state, start("fete"));
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(state: HillState): HillResult {
  checkState(ID, state);
  return accept(start(state.seed, state.level), [{ type: "restarted" }]);
}

/**
 * Lists the actions that would be accepted.
 *
 * @example In an edge lane, one way is off the hill
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/cheese-rolling";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(legalMoves(start("fete")).length, 3);
 * ```
 *
 * @param state The position.
 * @returns The actions, in the order of `ACTIONS`. None once the game is over.
 */
export function legalMoves(state: HillState): HillMove[] {
  return ACTIONS.filter((action) => step(state, action).ok);
}
