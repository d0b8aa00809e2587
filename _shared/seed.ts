import { reject } from "./checks.ts";
import type { Seed } from "./types.ts";

/** Gives the one spelling of a seed that all its spellings share, or throws. */
export function normalizeSeed(seed: Seed): string {
  if (
    typeof seed !== "string" && typeof seed !== "bigint" &&
    !Number.isSafeInteger(seed)
  ) {
    reject(
      "seed",
      seed,
      "text, a safe integer or a bigint",
      typeof seed === "number",
    );
  }
  // Normalising is slow on a long run of accents, so it gets only enough text to
  // be sure of the limit. Only A to Z is lower-cased: engines disagree on the rest.
  const text = String(seed).trim().slice(0, 4096)
    .normalize("NFD")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .normalize("NFC");
  if (!/^\P{Surrogate}{1,256}$/u.test(text)) {
    reject("seed", seed, "1 to 256 characters, with no lone surrogate", true);
  }
  return text;
}
