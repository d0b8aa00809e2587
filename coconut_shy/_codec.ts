// A classic puzzle is its seed. An own level is `winAt` and then each round: its
// distance, the two numbers of each coconut, and its breezes as one text.
import type { Field } from "../_shared/body.ts";
import type { Codec, PuzzleFields } from "../_shared/codes.ts";
import { MOVES } from "./_throws.ts";
import { ID, MAX_BREEZE } from "./constants.ts";
import { play, restart } from "./play.ts";
import { start } from "./start.ts";
import type { Landing, ShyMove, ShyRound, ShyState } from "./types.ts";

/** How Coconut Shy is saved. A save also keeps the `best` that the game started with. */
export const CODEC: Codec<ShyState, ShyMove> = {
  id: ID,
  moves: MOVES,
  puzzleFields,
  extra: (state) => state.earlierBest,
  start: startStated,
  play,
  restart,
};

function puzzleFields({ seed, rounds, winAt }: ShyState): PuzzleFields {
  if (!rounds) return { version: 1, fields: [seed] };
  return { version: 2, fields: [winAt!, ...rounds.flatMap(writeRound)] };
}

function startStated(
  { version, fields }: PuzzleFields,
  best: number,
): ShyState {
  if (version === 1) return start(fields[0]!, { best });
  const [winAt, ...rest] = fields;
  return start({ rounds: readRounds(rest), winAt: winAt as number }, { best });
}

function writeRound({ distance, coconuts, breezes }: ShyRound): Field[] {
  return [
    distance,
    ...coconuts.flatMap(({ along, height }) => [along, height]),
    breezes.map((breeze) => breeze + MAX_BREEZE).join(""),
  ];
}

function readRounds(fields: readonly Field[]): ShyRound[] {
  const rounds: ShyRound[] = [];
  let numbers: number[] = [];
  for (const field of fields) {
    if (typeof field === "number") {
      numbers.push(field);
    } else {
      rounds.push(readRound(numbers, field));
      numbers = [];
    }
  }
  return rounds;
}

function readRound(
  [distance, ...centres]: number[],
  breezeDigits: string,
): ShyRound {
  const coconuts: Landing[] = [];
  for (let at = 0; at < centres.length; at += 2) {
    coconuts.push({ along: centres[at]!, height: centres[at + 1]! });
  }
  const breezes = Array.from(
    breezeDigits,
    (digit) => Number(digit) - MAX_BREEZE,
  );
  return { distance: distance!, coconuts, breezes };
}
