// What a finished game's mistakes cost it.
import type { Mistake } from "@village-fete/games";
import type { GameState } from "../../progress/rules.ts";

export function costOf(mistakes: readonly Mistake[]): number {
  return mistakes.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
}

/** No search is needed: a won game fell short of that best only by its later mistakes. */
export function bestScoreAfter(
  step: number,
  mistakes: readonly Mistake[],
  end: GameState,
): number {
  return end.score + costOf(mistakes.filter(({ index }) => index > step));
}
