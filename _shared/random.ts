// These are named in full, since an import by URL does not read `deno.json`.
import { randomIntegerBetween } from "jsr:@std/random@0.1.5/integer-between";
import { randomSeeded } from "jsr:@std/random@0.1.5/seeded";
import { hash } from "./hash.ts";
import type { GameId } from "./types.ts";

/** Draws a whole number from `min` to `max`, both included. */
export type Draw = (min: number, max: number) => number;

/**
 * Gives the draws of a normalised seed. Each `stream`, such as a level's number,
 * has draws of its own.
 */
export function seededDraw(
  id: GameId,
  seed: string,
  stream: number | string,
): Draw {
  // Hashing in two orders gives 64 bits, in which neighbouring seeds are unrelated.
  const highBits = hash(`${id}/${stream}/${seed}`);
  const lowBits = hash(`${seed}/${stream}/${id}`);
  const options = { prng: randomSeeded(BigInt(`0x${highBits}${lowBits}`)) };
  return (min, max) => randomIntegerBetween(min, max, options);
}

/** Draws one of the items, or `undefined` if there are none. */
export function pick<T>(draw: Draw, items: readonly T[]): T | undefined {
  // An empty list spends a draw too. Every later draw of a puzzle depends on that.
  return items[draw(0, Math.max(0, items.length - 1))];
}

/** Draws `true` so many times in 100. */
export function chance(draw: Draw, percent: number): boolean {
  return draw(0, 99) < percent;
}
