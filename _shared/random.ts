import { randomSeeded } from "@std/random/seeded";
import { hash } from "./hash.ts";
import type { GameId } from "./types.ts";

/** Draws a whole number from `min` to `max`, both included. */
export type Draw = (min: number, max: number) => number;

/** The draws of one level of one game, from a normalised seed. */
export function seededDraw(id: GameId, seed: string, level: number): Draw {
  // Hashed in two orders, for 64 bits in which neighbouring seeds are unrelated.
  const prng = randomSeeded(
    BigInt(
      `0x${hash(`${id}/${level}/${seed}`)}${hash(`${seed}/${level}/${id}`)}`,
    ),
  );
  // What `randomIntegerBetween` computes, without the checks that every script would carry.
  return (min, max) => min + Math.floor(prng() * (max - min + 1));
}

/** Draws one of the items, or `undefined` if there are none. */
export function pick<T>(draw: Draw, items: readonly T[]): T | undefined {
  return items[draw(0, items.length - 1)];
}
