// The two kinds of puzzle: a seed's classic rounds, and rounds of anyone's own.
import { NO_SEED } from "../_shared/seed.ts";
import { classicRound } from "./_classic.ts";
import type { ShyPuzzle } from "./_rules.ts";
import { ROUNDS, WIN_AT } from "./constants.ts";
import type { OwnShyLevel, ShyState } from "./types.ts";

/** The classic game of a normalised seed. */
export function classicPuzzle(seed: string): ShyPuzzle {
  return {
    origin: { seed },
    lastRound: ROUNDS,
    winAt: WIN_AT,
    round: (number) => classicRound(seed, number),
  };
}

/** An own level that has been checked. */
export function ownPuzzle({ rounds, winAt }: OwnShyLevel): ShyPuzzle {
  return {
    origin: { seed: NO_SEED, rounds, winAt },
    lastRound: rounds.length,
    winAt,
    round: (number) => rounds[number - 1]!,
  };
}

/** The puzzle that a state is of. */
export function puzzleOf({ seed, rounds, winAt }: ShyState): ShyPuzzle {
  return rounds ? ownPuzzle({ rounds, winAt: winAt! }) : classicPuzzle(seed);
}
