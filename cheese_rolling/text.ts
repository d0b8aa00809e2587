import { checkState } from "../_shared/checks.ts";
import { count } from "../_shared/words.ts";
import { isSame, isTussock, towards } from "./_squares.ts";
import { ACTIONS, ID } from "./constants.ts";
import type { HillState, Square } from "./types.ts";

/**
 * Draws the hill with its rows numbered. `R` is the runner, `O` the cheese, `o`
 * its path ahead, `^` a tussock and `@` the catch.
 *
 * @example The heading
 * ```ts
 * import { start, toText } from "@village-fete/games/cheese-rolling";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(toText(start("fete")), "Tick 0, lead 4, trips 0, rows left 20");
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: HillState): string {
  checkState(ID, state);
  const { hill, runner, cheese } = state;
  const symbol = (square: Square): string => {
    if (isSame(square, runner)) return isSame(square, cheese) ? "@" : "R";
    if (isSame(square, cheese)) return "O";
    if (isTussock(hill, square)) return "^";
    return square.row > cheese.row && square.lane === hill.path[square.row]
      ? "o"
      : ".";
  };
  const rows = hill.path.map((_, row) =>
    [
      `${row}`.padStart(2),
      ...Array.from({ length: hill.lanes }, (_, lane) => symbol({ lane, row })),
    ].join(" ")
  );
  return [
    `Tick ${state.tick}, lead ${state.lead}, trips ${state.trips}, rows left ${state.rowsLeft}`,
    ...rows,
  ].join("\n");
}

/**
 * Puts the position in words, with enough to play by ear: the tussocks that are a
 * step away, and where the cheese will come closest.
 *
 * @example The first hill
 * ```ts
 * import { describe, start } from "@village-fete/games/cheese-rolling";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start("fete")), "row 4, with a lead of 4.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: HillState): string {
  checkState(ID, state);
  const { hill, runner, cheese, lead, trippedFor } = state;
  const place = ({ lane, row }: Square): string => `lane ${lane}, row ${row}`;
  const you = `You are in ${place(runner)}, with a lead of ${lead}.`;
  if (state.over) return `${you} ${state.outcome}`;
  if (lead < 0) return `${you} The cheese is past you, in ${place(cheese)}.`;

  const gap = ({ lane }: Square): number => Math.abs(lane - runner.lane);
  const closest = hill.path.map((lane, row) => ({ lane, row })).slice(
    runner.row,
  )
    .reduce((best, square) => gap(square) < gap(best) ? square : best);
  const blocked = ACTIONS.filter((action) =>
    action !== "stay" && isTussock(hill, towards(runner, action))
  );
  return [
    you,
    `The cheese is in ${place(cheese)},`,
    `and comes closest in ${place(closest)}.`,
    trippedFor
      ? `You are tripped for ${count(trippedFor, "tick")}.`
      : `Tussocks a step away: ${blocked.join(", ") || "none"}.`,
  ].join(" ");
}
