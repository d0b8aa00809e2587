import type { RaceState } from "@village-fete/games/mill-race";
import { count } from "../shell/words.ts";

/** A finished game's figures. The front page shows them too. */
export function summary(state: RaceState): string {
  const { firstBoard, moves, par, levelsCleared, overPar } = state;
  if (firstBoard) return `${count(moves, "turn")}, par ${par}`;
  const cleared = count(levelsCleared, "level");
  return `${cleared} cleared, ${count(overPar, "turn")} over par`;
}
