import { checkEntry } from "../_shared/checks.ts";
import { seededDraw } from "../_shared/random.ts";
import { buildLevel, type Challenge } from "./_two_chances.ts";
import { ID } from "./constants.ts";
import type { HillLevel, OwnHillLevel } from "./types.ts";

/** Seeds depend on these. */
const GRADES: readonly { size: HillLevel; challenge: Challenge }[] = [
  {
    size: { lanes: 9, rows: 26, headStart: 5, tripTicks: 1, tickMs: 700 },
    challenge: {
      density: 10,
      deadEnds: 0,
      earlySpare: 2,
      lateSpare: 4,
      dashes: 1,
    },
  },
  {
    size: { lanes: 10, rows: 28, headStart: 5, tripTicks: 1, tickMs: 620 },
    challenge: {
      density: 14,
      deadEnds: 0,
      earlySpare: 1,
      lateSpare: 3,
      dashes: 1,
    },
  },
  {
    size: { lanes: 10, rows: 30, headStart: 5, tripTicks: 2, tickMs: 550 },
    challenge: {
      density: 17,
      deadEnds: 1,
      earlySpare: 1,
      lateSpare: 3,
      dashes: 2,
    },
  },
  {
    size: { lanes: 11, rows: 34, headStart: 6, tripTicks: 2, tickMs: 490 },
    challenge: {
      density: 20,
      deadEnds: 1,
      earlySpare: 1,
      lateSpare: 3,
      dashes: 2,
    },
  },
  {
    size: { lanes: 11, rows: 38, headStart: 6, tripTicks: 2, tickMs: 440 },
    challenge: {
      density: 23,
      deadEnds: 2,
      earlySpare: 1,
      lateSpare: 2,
      dashes: 3,
    },
  },
  {
    size: { lanes: 12, rows: 42, headStart: 7, tripTicks: 3, tickMs: 390 },
    challenge: {
      density: 26,
      deadEnds: 2,
      earlySpare: 0,
      lateSpare: 2,
      dashes: 3,
    },
  },
  {
    size: { lanes: 13, rows: 50, headStart: 8, tripTicks: 3, tickMs: 340 },
    challenge: {
      density: 30,
      deadEnds: 3,
      earlySpare: 0,
      lateSpare: 2,
      dashes: 4,
    },
  },
];

/** The level of a normalised seed at a grade. */
export function gradedLevel(seed: string, grade: number): OwnHillLevel {
  const { size, challenge } = checkEntry("grade", grade, GRADES);
  // Every grade meets its challenge in a good share of attempts, so this needs no limit.
  return buildLevel(
    seededDraw(ID, seed, `grade ${grade}`),
    size,
    challenge,
    Infinity,
  );
}
