import { checkState } from "../_shared/checks.ts";
import { readLog } from "../_shared/log.ts";
import { acceptRestart, playEach, refuseUnlessPair } from "../_shared/moves.ts";
import type { PlayAllResult } from "../_shared/types.ts";
import { allPours, pourable } from "./_milk.ts";
import { applyPour, applyUndo, begin, refuseIfEnded } from "./_rules.ts";
import { ID, MOVES } from "./constants.ts";
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsReason,
  ChurnsResult,
  ChurnsState,
} from "./types.ts";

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
 * @param from The churn to pour from, counted from 0.
 * @param to The churn to pour into.
 * @returns The next state and its events, or a refusal.
 */
export function pour(
  state: ChurnsState,
  from: number,
  to: number,
): ChurnsResult {
  return refuseIfEnded(state) ?? applyPour(state, from, to);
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
  return refuseIfEnded(state) ?? applyUndo(state);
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
  return refuseIfEnded(state) ?? refuseUnlessPair(state, move, "[from, to]") ??
    applyPour(state, move[0], move[1]);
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
  return acceptRestart(begin(state.level));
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
  checkState(ID, state);
  if (state.over) return [];
  const { capacities } = state.level;
  return allPours(capacities).filter(([from, to]) =>
    pourable(capacities, state.fill, from, to) > 0
  );
}

/**
 * Lists the pours made and not undone.
 *
 * @example After one pour
 * ```ts
 * import { history, pour, start } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(history(pour(start(1), 0, 2).state), [[0, 2]]);
 * ```
 *
 * @param state The position.
 * @returns The pours, first to last.
 */
export function history(state: ChurnsState): ChurnsMove[] {
  checkState(ID, state);
  return readLog(MOVES, state.log);
}
