// The scoreboard's values for a position, and the other figures that warnings, hints and reviews give.
import { type ChurnsState, hint, undo } from "@village-fete/games/milk-churns";
import type { Counters } from "../_shared/frame/types.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";

export function counters(
  { level: { target, shares }, pours, par }: ChurnsState,
): Counters<ChurnsWords> {
  const wanted = shares ? `${shares} × ${target}` : target;
  return { targetCounter: wanted, poursCounter: pours, parCounter: par };
}

export function warning(
  state: ChurnsState,
  words: Phrasebook<ChurnsWords>,
): Phrase | undefined {
  if (hint(state)) return;
  return words.phrase("noHint", { state, undos: null, canRestart: false });
}

/** The score is par minus the pours, so the best one tells how many there are still to make. */
export function stillToDo(
  { par, pours }: ChurnsState,
  words: Phrasebook<ChurnsWords>,
  bestScore: number,
): Phrase {
  return words.phrase("reviewPoursLeft", { pours: par - bestScore - pours });
}

export function undosToWin(state: ChurnsState): number {
  let undos = 0;
  for (; hint(state) === null; undos++) state = undo(state).state;
  return undos;
}
