import { checkState } from "../_shared/checks.ts";
import { narration } from "../_shared/words.ts";
import { pictureOf } from "./_picture.ts";
import * as words from "./_words.ts";
import { ID } from "./constants.ts";
import { play } from "./play.ts";
import type { HillMove, HillState } from "./types.ts";

/** How to play, in plain text: the goal, a move, the score, and the legend of `toText`. */
export const RULES: string = /* @__PURE__ */ words.rules();

/**
 * Draws the hill with its lanes and rows numbered. `R` is the runner, `O` the cheese,
 * `o` its path ahead, `^` a tussock, `*` a tussock on the path and `@` the catch.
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
  return [words.heading(state), ...pictureOf(state)].join("\n");
}

/**
 * Puts the position in words, with enough to play by ear: the tussocks that are a
 * step away, and where the cheese will come within reach.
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
  return words.position(state);
}

/**
 * Says what an action does from here, or why it is refused.
 *
 * @example A step and a refusal
 * ```ts
 * import { narrate, start } from "@village-fete/games/cheese-rolling";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(narrate(start("fete"), "down"), "row 5. The cheese rolls to");
 * assertStringIncludes(narrate(start("fete"), "up" as never), 'not "up"');
 * ```
 *
 * @param state The position before the action.
 * @param move One of `ACTIONS`.
 * @returns A sentence or two, and the outcome if the action ends the game.
 */
export function narrate(state: HillState, move: HillMove): string {
  return narration(play(state, move), words.eventSentences);
}
