import { checkState } from "../_shared/checks.ts";
import { narration } from "../_shared/words.ts";
import { pictureOf } from "./_picture.ts";
import * as words from "./_words.ts";
import { ID } from "./constants.ts";
import { play } from "./play.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/** How to play, in plain text: the goal, a move, par and the score, and the legend of `toText`. */
export const RULES: string = /* @__PURE__ */ words.rules();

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
 *   "1 [...]   0/3",
 *   "2 [..]    0/2",
 * ]);
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: ChurnsState): string {
  checkState(ID, state);
  return [
    words.heading(state),
    ...pictureOf(state.level.capacities, state.fill),
  ].join("\n");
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
 * assertStringIncludes(describe(start(1)), "The first churn (number 0) holds 5 of 5.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: ChurnsState): string {
  checkState(ID, state);
  return words.position(state);
}

/**
 * Says what a pour does from here, or why it is refused.
 *
 * @example A pour and a refusal
 * ```ts
 * import { narrate, start } from "@village-fete/games/milk-churns";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(narrate(start(1), [0, 1]), "3 pints from the 5-pint churn into the 3-pint churn");
 * assertStringIncludes(narrate(start(1), [1, 0]), "is empty");
 * ```
 *
 * @param state The position before the pour.
 * @param move The pour, as `[from, to]`.
 * @returns A sentence, and the outcome if the pour ends the game.
 */
export function narrate(state: ChurnsState, move: ChurnsMove): string {
  return narration(play(state, move), words.eventSentences);
}
