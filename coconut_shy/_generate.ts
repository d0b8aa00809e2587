// Sets up rounds. Every draw and its order is part of rules version 1.
import { seededDraw } from "../_shared/random.ts";
import { ID } from "./constants.ts";
import type { ShyState } from "./types.ts";

const BALLS = 5;

// Lengths are in millimetres. Posts are too far apart for a ball to touch two coconuts.
const DISTANCES = [6000, 7500, 9000];
const POSTS = [-900, -300, 300, 900];
const MAX_OFFSET = 60;
const MAX_HEIGHT = 200;
const MAX_BREEZE = 3;

type Round = Pick<
  ShyState,
  "round" | "ballsLeft" | "distance" | "breeze" | "forecast" | "coconuts"
>;

/** Sets up a round's posts, and its breezes as far as the bonus ball. */
export function setUpRound(seed: string, round: number): Round {
  const draw = seededDraw(ID, seed, round);
  const upTo = (most: number): number => draw(-most, most);
  const coconuts = POSTS.map((post) => ({
    along: post + upTo(MAX_OFFSET),
    height: upTo(MAX_HEIGHT),
    status: "up" as const,
  }));
  return {
    round,
    ballsLeft: BALLS,
    distance: DISTANCES[round - 1]!,
    breeze: upTo(MAX_BREEZE),
    forecast: Array(BALLS).fill(MAX_BREEZE).map(upTo),
    coconuts,
  };
}
