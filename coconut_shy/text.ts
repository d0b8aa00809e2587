import { checkState } from "../_shared/checks.ts";
import { narration } from "../_shared/words.ts";
import { pictureOf } from "./_picture.ts";
import * as words from "./_words.ts";
import { ID } from "./constants.ts";
import { play } from "./play.ts";
import type { ShyMove, ShyState } from "./types.ts";

/** How to play, in plain text: the goal, a move, the score, and the legend of `toText`. */
export const RULES: string = /* @__PURE__ */ words.rules();

/**
 * Draws the coconuts on their posts, above where each is in millimetres. `(O)`
 * is up, `(~)` has wobbled, and `_` is down.
 *
 * @example The heading
 * ```ts
 * import { start, toText } from "@village-fete/games/coconut-shy";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(toText(start("fete")), "Round 1, balls 5, down 0, best 0");
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: ShyState): string {
  checkState(ID, state);
  return [...words.headings(state), ...pictureOf(state.coconuts)].join("\n");
}

/**
 * Puts the position in words, for screen readers and chat bots, with enough to aim
 * by. Coconuts are numbered from 1.
 *
 * @example The first round
 * ```ts
 * import { describe, start } from "@village-fete/games/coconut-shy";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start("fete")), "Round 1: 5 balls left, 0 coconuts down.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: ShyState): string {
  checkState(ID, state);
  return words.position(state);
}

/**
 * Says where a throw goes and which way it misses, or why it is refused.
 *
 * @example Far too hard
 * ```ts
 * import { narrate, start } from "@village-fete/games/coconut-shy";
 * import { assertMatch } from "@std/assert";
 *
 * assertMatch(narrate(start("fete"), [100, 0]), /misses coconut \d: .* too high/);
 * ```
 *
 * @param state The position before the throw.
 * @param move The throw, as `[power, angle]`.
 * @returns A sentence or two, and the outcome if the throw ends the game.
 */
export function narrate(state: ShyState, move: ShyMove): string {
  return narration(
    play(state, move),
    (events) => words.eventSentences(state, events),
  );
}
