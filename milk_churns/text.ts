import { checkState } from "../_shared/checks.ts";
import { count } from "../_shared/words.ts";
import { ID } from "./constants.ts";
import type { ChurnsState } from "./types.ts";

const WIDEST_BAR = 30;

/**
 * Draws each churn as a bar, after its number. The level's name is left out,
 * since it may be a stranger's text.
 *
 * @example The first level
 * ```ts
 * import { start, toText } from "@village-fete/games/milk-churns";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(toText(start(1)).split("\n"), [
 *   "Target 1, pours 0, par 3",
 *   "0 [#####] 5/5",
 *   "1 [...] 0/3",
 *   "2 [..] 0/2",
 * ]);
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: ChurnsState): string {
  checkState(ID, state);
  const { capacities, target } = state.level;
  const pintsPerMark = Math.ceil(Math.max(...capacities) / WIDEST_BAR);
  const marks = (pints: number): number => Math.ceil(pints / pintsPerMark);
  const bars = state.fill.map((amount, churn) => {
    const capacity = capacities[churn]!;
    const bar = "#".repeat(marks(amount)).padEnd(marks(capacity), ".");
    return `${churn} [${bar}] ${amount}/${capacity}`;
  });
  return [`Target ${target}, pours ${state.pours}, par ${state.par}`, ...bars]
    .join("\n");
}

/**
 * Puts the position in words, for screen readers and chat bots. The level's name
 * is left out, since it may be a stranger's text.
 *
 * @example The first level
 * ```ts
 * import { describe, start } from "@village-fete/games/milk-churns";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start(1)), "The 5-pint churn holds 5.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: ChurnsState): string {
  checkState(ID, state);
  const { capacities, target } = state.level;
  return [
    ...state.fill.map((amount, churn) =>
      `The ${capacities[churn]}-pint churn holds ${amount}.`
    ),
    state.outcome ??
      `The target is ${count(target, "pint")}. ` +
        `${count(state.pours, "pour")} made, par ${state.par}.`,
  ].join(" ");
}
