import { badNumberError, outOfRangeError } from "./errors.ts";
import type { Seed } from "./types.ts";

/** The `seed` of a game on an own level. No classic game has it, since an empty seed throws. */
export const NO_SEED = "";

/**
 * Text this long cannot normalise to a valid seed. Cutting it here matters, since
 * normalising a long run of accents is slow.
 */
const SURELY_TOO_LONG = 4096;

/** Gives the one spelling of a seed that all its spellings share, or throws. */
export function normalizeSeed(seed: Seed): string {
  if (
    typeof seed !== "string" && typeof seed !== "bigint" &&
    !Number.isSafeInteger(seed)
  ) {
    throw badNumberError("seed", seed, "text, a safe integer or a bigint");
  }
  // Only A to Z is lower-cased: engines disagree on the other alphabets.
  const text = String(seed).trim().slice(0, SURELY_TOO_LONG)
    .normalize("NFD")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .normalize("NFC");
  if (!/^\P{Surrogate}{1,256}$/u.test(text)) {
    throw outOfRangeError(
      "seed",
      seed,
      "1 to 256 characters, with no lone surrogate",
    );
  }
  return text;
}
