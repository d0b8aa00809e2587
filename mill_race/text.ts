import { checkState } from "../_shared/checks.ts";
import { narration } from "../_shared/words.ts";
import { pictureOf } from "./_picture.ts";
import * as words from "./_words.ts";
import { ID } from "./constants.ts";
import { play } from "./play.ts";
import type { RaceMove, RaceState } from "./types.ts";

/** How to play, in plain text: the goal, a move, par and the score, and the legend of `toText`. */
export const RULES: string = /* @__PURE__ */ words.rules();

/**
 * Draws the board with its columns and rows numbered. `S` is the sluice, `W` is
 * the wheel, and wet channels have double lines.
 *
 * @example The heading
 * ```ts
 * import { start, toText } from "@village-fete/games/mill-race";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(toText(start("fete")), "Level 1, turns 0, par 5, over par 0");
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: RaceState): string {
  checkState(ID, state);
  return [words.heading(state), ...pictureOf(state.board)].join("\n");
}

/**
 * Puts the position in words, for screen readers and chat bots: where the water
 * stops, and what lies there.
 *
 * @example The first board
 * ```ts
 * import { describe, start } from "@village-fete/games/mill-race";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start("fete")), "Level 1, 4 by 4: 0 turns, par 5.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: RaceState): string {
  checkState(ID, state);
  return words.position(state);
}

/**
 * Says what a turn does from here, or why it is refused.
 *
 * @example A turn and a refusal
 * ```ts
 * import { narrate, start } from "@village-fete/games/mill-race";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(narrate(start("fete"), [1, 3]), "at column 1, row 3 now opens");
 * assertStringIncludes(narrate(start("fete"), [9, 9]), "is off the 4 by 4 grid");
 * ```
 *
 * @param state The position before the turn.
 * @param move The tile, as `[x, y]`.
 * @returns A sentence or two, and the outcome if the turn ends the game.
 */
export function narrate(state: RaceState, move: RaceMove): string {
  return narration(play(state, move), words.eventSentences);
}
