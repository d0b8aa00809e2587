// Sets up rounds at any distance. Seeds depend on every draw here, and on their order.
import { clamp, range } from "../_shared/numbers.ts";
import type { Draw } from "../_shared/random.ts";
import { landingOf, reachOf } from "./_ball.ts";
import { TOO_CLOSE } from "./_level.ts";
import { perfectRound } from "./_rules.ts";
import type { ShyRound } from "./types.ts";

// Lengths are in millimetres. Where there is room, a row looks like a classic one.
const WIDEST_SPACING = 600;
const MAX_OFFSET = 60;
const HEIGHT_BAND = 400;

/** Heights keep to these powers, so that a player can err either way. */
const LOW_POWER = 10;
const HIGH_POWER = 90;

/** Draws a round in which every coconut is within reach in every breeze. */
export function drawRound(
  draw: Draw,
  distance: number,
  rowLength: number,
  maxBreeze: number,
): ShyRound {
  const { low, high } = heightsAt(distance);
  const spacing = spacingFor(distance, rowLength, maxBreeze);
  const offset = Math.min(
    MAX_OFFSET,
    Math.floor((spacing - TOO_CLOSE - 1) / 2),
  );
  const leftmost = -Math.floor(spacing * (rowLength - 1) / 2);
  return {
    distance,
    coconuts: range(rowLength).map((post) => ({
      along: leftmost + post * spacing + draw(-offset, offset),
      height: draw(low, high),
    })),
    breezes: range(perfectRound(rowLength)).map(() =>
      draw(-maxBreeze, maxBreeze)
    ),
  };
}

/** The band of heights that is nearest to the thrower's hand. */
function heightsAt(distance: number): { low: number; high: number } {
  const heightAt = (power: number): number =>
    landingOf({ distance, breeze: 0 }, power, 0).height;
  const lowest = heightAt(LOW_POWER);
  const highest = heightAt(HIGH_POWER);
  const band = Math.min(HEIGHT_BAND, highest - lowest);
  const low = clamp(-Math.floor(band / 2), lowest, highest - band);
  return { low, high: low + band };
}

/**
 * Spreads the posts as far as a throw into the strongest breeze can go. Five at the
 * shortest distance have to stand further out, but their windows are still in reach.
 */
function spacingFor(
  distance: number,
  rowLength: number,
  maxBreeze: number,
): number {
  const furthest = reachOf({ distance, breeze: -maxBreeze }).highRight.along -
    MAX_OFFSET;
  return clamp(
    Math.floor(2 * furthest / (rowLength - 1)),
    TOO_CLOSE + 1,
    WIDEST_SPACING,
  );
}
