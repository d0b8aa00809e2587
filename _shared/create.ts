// The choice that every game's `create` makes.
import { checkObject, checkOptions } from "./checks.ts";
import { wrongTypeError } from "./errors.ts";
import { normalizeSeed } from "./seed.ts";
import type { CreateOptions } from "./types.ts";

/** How a game starts each kind of puzzle from a normalised seed. Each checks its own number. */
export interface Starters<State> {
  classic(seed: string, level: number): State;
  graded(seed: string, grade: number): State;
}

/** Starts the graded puzzle if a grade is given, and otherwise the classic one. */
export function createWith<State>(
  options: CreateOptions,
  starters: Starters<State>,
): State {
  const { seed, level, grade } = checkObject("options", options);
  if (grade !== undefined) {
    if (level !== undefined) {
      throw wrongTypeError("level", level, "left out when a grade is given");
    }
    return starters.graded(normalizeSeed(seed), grade);
  }
  if (level !== undefined) return starters.classic(normalizeSeed(seed), level);
  // Any other name may be a misspelt grade, which must not silently give level 1.
  checkOptions(options, ["seed", "grade", "level"]);
  return starters.classic(normalizeSeed(seed), 1);
}

/**
 * Throws if `start` is given what `create` takes. A level may have a seed too, among its
 * unknown fields, so this goes by a part that every level of the game has.
 */
export function checkNotCreateOptions<Level extends object>(
  level: Level,
  essentialPart: keyof Level,
): Level {
  if (essentialPart in level || !("seed" in level || "grade" in level)) {
    return level;
  }
  throw wrongTypeError(
    "level",
    level,
    "from createLevel or generateLevel. To start from a seed and a grade, call create({ seed, grade })",
  );
}
