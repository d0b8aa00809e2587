// The rounds of a classic game. Seeds depend on every draw here, and on their order.
import { seededDraw } from "../_shared/random.ts";
import { BALLS, DISTANCES, ID, MAX_BREEZE } from "./constants.ts";
import type { ShyRound } from "./types.ts";

// Lengths are in millimetres.
const POSTS = [-900, -300, 300, 900];
const MAX_OFFSET = 60;
const MAX_HEIGHT = 200;

/** Sets up a round's posts, and its breezes as far as the bonus ball. */
export function classicRound(seed: string, round: number): ShyRound {
  const draw = seededDraw(ID, seed, round);
  const eitherWay = (most: number): number => draw(-most, most);
  const coconuts = POSTS.map((post) => ({
    along: post + eitherWay(MAX_OFFSET),
    height: eitherWay(MAX_HEIGHT),
  }));
  const breezes: number[] = [];
  while (breezes.length <= BALLS) breezes.push(eitherWay(MAX_BREEZE));
  return { distance: DISTANCES[round - 1]!, coconuts, breezes };
}
