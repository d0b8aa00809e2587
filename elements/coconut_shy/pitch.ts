// The size of the booth that a round needs. Lengths are millimetres, and heights are above the hand.
import type { ShyState } from "@village-fete/games/coconut-shy";
import { clamp } from "../_shared/frame/motion.ts";

export interface Pitch {
  readonly distance: number;
  /** From the middle to either pole. */
  readonly halfWidth: number;
  /** The height of the awning's edge. */
  readonly eaves: number;
  /** The height of the grass, which is below the hand. */
  readonly ground: number;
}

/** The booth as its sprites are drawn, at the distance where it fills the picture. */
export const USUAL_BOOTH: Pitch = {
  distance: 6000,
  halfWidth: 1220,
  eaves: 700,
  ground: -720,
};

// The room that is kept round a coconut's centre.
const SIDE_ROOM = 260;
const SHORTEST_POST = 520;
const HEADROOM = { least: 400, most: 900 };

/** The usual booth, stretched as far as it takes to hold the coconuts. */
export function pitchOf(
  { distance, coconuts }: Pick<ShyState, "distance" | "coconuts">,
): Pitch {
  const heights = coconuts.map(({ height }) => height);
  const highest = Math.max(...heights);
  const widest = Math.max(...coconuts.map(({ along }) => Math.abs(along)));
  return {
    distance,
    halfWidth: Math.max(USUAL_BOOTH.halfWidth, widest + SIDE_ROOM),
    eaves: clamp(
      USUAL_BOOTH.eaves,
      highest + HEADROOM.least,
      highest + HEADROOM.most,
    ),
    ground: Math.min(USUAL_BOOTH.ground, Math.min(...heights) - SHORTEST_POST),
  };
}
