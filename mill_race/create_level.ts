import { checkObject } from "../_shared/checks.ts";
import { cannotUseError } from "../_shared/errors.ts";
import { checkAllowance, checkBoard } from "./_level.ts";
import { findRoute } from "./_route.ts";
import type { OwnRaceLevel, RaceLevelOptions } from "./types.ts";

/**
 * Makes a level of a board of your own, with its fewest turns as par.
 *
 * @example A classic board, played alone
 * ```ts
 * import { createLevel, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const { board } = start("fete", 2);
 * assertEquals(createLevel({ ...board, allowedOverPar: 3 })?.par, 8);
 * ```
 *
 * @param options A board of 2 to 32 tiles each way, and perhaps `allowedOverPar`.
 * @returns The level, or `null` if no turns join the sluice to the wheel.
 * @throws {TypeError | RangeError} If the board is malformed, already joined, or
 * too tangled to search. The message can be shown to whoever made the board.
 */
export function createLevel(options: RaceLevelOptions): OwnRaceLevel | null {
  const board = checkBoard(checkObject("options", options));
  const allowedOverPar = checkAllowance(options.allowedOverPar);
  const { finished, route } = findRoute(board);
  if (!finished) {
    throw cannotUseError(
      "this board",
      "the search for its par passed the limit on steps. Make it smaller, or give it fewer routes that cross themselves",
    );
  }
  if (!route) return null;
  if (route.cost === 0) {
    throw cannotUseError(
      "this board",
      "the water already reaches the wheel. Turn a tile out of line",
    );
  }
  return { ...board, allowedOverPar, par: route.cost };
}
