import { checkObject } from "../_shared/checks.ts";
import { checkRounds, checkWinAt, perfectScore } from "./_level.ts";
import type { OwnShyLevel, ShyLevelOptions } from "./types.ts";

/**
 * Makes a level of rounds of your own.
 *
 * @example Two coconuts make a perfect round of 9
 * ```ts
 * import { createLevel } from "@village-fete/games/coconut-shy";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const coconuts = [{ along: -300, height: 0 }, { along: 300, height: 100 }];
 * const rounds = [{ distance: 6000, coconuts, breezes: [0, 2] }];
 * assert(createLevel({ rounds, winAt: 9 }));
 * assertEquals(createLevel({ rounds, winAt: 10 }), null);
 * ```
 *
 * @param options The rounds, and perhaps `winAt`.
 * @returns The level, or `null` if `winAt` is above a perfect score.
 * @throws {TypeError | RangeError} If the level is malformed, two coconuts are too
 * close, or one is out of reach. The message can be shown to whoever made it.
 */
export function createLevel(options: ShyLevelOptions): OwnShyLevel | null {
  const rounds = checkRounds(checkObject("options", options).rounds);
  const winAt = checkWinAt(rounds, options.winAt);
  return winAt <= perfectScore(rounds) ? { rounds, winAt } : null;
}
