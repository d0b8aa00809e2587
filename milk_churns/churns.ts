// The rules of Milk Churns.
import {
  checkObject,
  checkState,
  checkWhole,
  isWhole,
  reject,
  show,
} from "../_shared/checks.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import {
  accept,
  OUT_OF_MOVES,
  playEach,
  playPair,
  refuse,
  refuseOver,
} from "../_shared/moves.ts";
import type { PlayAllResult } from "../_shared/types.ts";
import { count } from "../_shared/words.ts";
import { allPours, pourable, transfer } from "./_milk.ts";
import { checkSetup } from "./_setup.ts";
import { ID, LEVELS } from "./constants.ts";
import { history, MOVES, writeMove } from "./history.ts";
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsPuzzle,
  ChurnsReason,
  ChurnsResult,
  ChurnsState,
  Level,
} from "./types.ts";

/**
 * Starts a level.
 *
 * @example The first built-in level
 * ```ts
 * import { start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * const state = start(1);
 * assertEquals([state.fill, state.level.target, state.par], [[5, 0, 0], 1, 3]);
 * ```
 *
 * @param level A level, or the number of a built-in one, counted from 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the level is unsound or its solution does not win.
 */
export function start(level: Level | number = 1): ChurnsState {
  if (typeof level !== "object") {
    level = LEVELS[checkWhole("level", level, 1, LEVELS.length) - 1]!;
  }
  const setup = checkSetup(checkObject("level", level));
  const { solution } = level;
  if (!Array.isArray(solution)) reject("solution", solution, "a list of pours");

  const state = begin({ ...setup, par: solution.length });
  const played = playAll(state, solution);
  if (!played.ok || played.state.phase !== "won") {
    const fault = played.ok
      ? ""
      : `, but index ${played.index} is refused as ${played.reason}`;
    reject("solution", solution, `pours that reach the target${fault}`, true);
  }
  return state;
}

/**
 * Pours from one churn into another, until the first is empty or the second is full.
 *
 * @example A pour and a refusal
 * ```ts
 * import { pour, start } from "@village-fete/games/milk-churns";
 * import { assert, assertEquals } from "@std/assert";
 *
 * assertEquals(pour(start(1), 0, 1).state.fill, [2, 3, 0]);
 *
 * const refused = pour(start(1), 1, 0);
 * assert(!refused.ok && refused.reason === "source-empty");
 * ```
 *
 * @param state The position.
 * @param from The churn to pour from: 0, 1 or 2.
 * @param to The churn to pour into.
 * @returns The next state and its events, or a refusal.
 */
export function pour(
  state: ChurnsState,
  from: number,
  to: number,
): ChurnsResult {
  checkState(ID, state);
  if (state.over) return refuseEnded(state);
  if (!isChurn(from) || !isChurn(to)) {
    const unknown = show(isChurn(from) ? to : from);
    return refuse(
      state,
      "unknown-churn",
      `There is no churn ${unknown}: they are 0, 1 and 2.`,
    );
  }
  if (from === to) {
    return refuse(state, "same-churn", "A churn cannot be poured into itself.");
  }

  const { capacities } = state.level;
  if (state.fill[from] === 0) {
    return refuse(
      state,
      "source-empty",
      `The ${capacities[from]}-pint churn is empty.`,
    );
  }
  if (state.fill[to] === capacities[to]) {
    return refuse(
      state,
      "target-full",
      `The ${capacities[to]}-pint churn is full.`,
    );
  }

  const amount = pourable(capacities, state.fill, from, to);
  const fill = transfer(state.fill, from, to, amount);
  return accept(position(state.level, fill, state.log + writeMove(from, to)), [
    { type: "poured", from, to, amount, fill },
  ]);
}

/**
 * Takes back the last pour.
 *
 * @example Back to the start
 * ```ts
 * import { pour, start, undo } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = pour(start(1), 0, 1);
 * assertEquals(undo(state).state, start(1));
 * ```
 *
 * @param state The position.
 * @returns Exactly the state before that pour, or a refusal.
 */
export function undo(state: ChurnsState): ChurnsResult {
  const pours = history(state);
  if (state.over) return refuseEnded(state);
  const last = pours.pop();
  if (!last) {
    return refuse(state, "nothing-to-undo", "There is no pour to undo.");
  }

  const { level } = state;
  let { fill } = level;
  for (const [from, to] of pours) {
    fill = transfer(fill, from, to, pourable(level.capacities, fill, from, to));
  }
  const [to, from] = last;
  return accept(position(level, fill, state.log.slice(0, -MOVES.width)), [
    {
      type: "undone",
      from,
      to,
      amount: pourable(level.capacities, fill, to, from),
      fill,
    },
  ]);
}

/**
 * Plays a pour that is given as one value.
 *
 * @example The same as `pour`
 * ```ts
 * import { play, pour, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start(1), [0, 2]), pour(start(1), 0, 2));
 * ```
 *
 * @param state The position.
 * @param move The pour, as `[from, to]`.
 * @returns The next state and its events, or a refusal.
 */
export function play(state: ChurnsState, move: ChurnsMove): ChurnsResult {
  return playPair(pour, "[from, to]", state, move);
}

/**
 * Plays all of the pours, or none if one is refused.
 *
 * @example A win in two pours
 * ```ts
 * import { playAll, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(playAll(start(1), [[0, 1], [1, 2]]).state.phase, "won");
 * ```
 *
 * @param state The position.
 * @param moves The pours, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: ChurnsState,
  moves: readonly ChurnsMove[],
): PlayAllResult<ChurnsState, ChurnsEvent, ChurnsReason> {
  return playEach(ID, play, state, moves);
}

/**
 * Goes back to the beginning of the level, even after a win.
 *
 * @example Starting again
 * ```ts
 * import { pour, restart, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(restart(pour(start(2), 0, 1).state).state, start(2));
 * ```
 *
 * @param state Any position of the level.
 * @returns The fresh state. It is never refused.
 */
export function restart(state: ChurnsState): ChurnsResult {
  checkState(ID, state);
  return accept(begin(state.level), [{ type: "restarted" }]);
}

/**
 * Lists the pours that would be accepted.
 *
 * @example Only the full churn can be poured
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(legalMoves(start(1)), [[0, 1], [0, 2]]);
 * ```
 *
 * @param state The position.
 * @returns The pours, by source and then by receiver. None once the game is over.
 */
export function legalMoves(state: ChurnsState): ChurnsMove[] {
  return allPours().filter((move) => play(state, move).ok);
}

/** The first position of a puzzle that has been checked. */
export function begin(level: ChurnsPuzzle): ChurnsState {
  return position(level, level.fill, "");
}

function position(
  level: ChurnsPuzzle,
  fill: readonly number[],
  log: string,
): ChurnsState {
  const { par, target } = level;
  const pours = log.length / MOVES.width;
  const won = fill.includes(target);
  const over = won || pours >= MAX_MOVES;
  return {
    game: ID,
    phase: won ? "won" : over ? "lost" : "playing",
    over,
    score: par - pours,
    outcome: won ? winLine(level, pours) : over ? OUT_OF_MOVES : null,
    level,
    fill,
    pours,
    par,
    log,
  };
}

function winLine({ par, target }: ChurnsPuzzle, pours: number): string {
  const margin = pours < par
    ? `${par - pours} under`
    : pours > par
    ? `${pours - par} over`
    : "at";
  return `You measured ${count(target, "pint")} ` +
    `in ${count(pours, "pour")}: ${margin} par.`;
}

function isChurn(churn: number): boolean {
  return isWhole(churn, 0, 2);
}

function refuseEnded(state: ChurnsState): ChurnsResult {
  return state.phase === "won"
    ? refuse(
      state,
      "already-won",
      "The level is already won. Restart to play again.",
    )
    : refuseOver(state);
}
