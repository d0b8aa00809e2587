import type { HillState } from "@village-fete/games/cheese-rolling";
import { count } from "../shell/words.ts";

/** A finished game's figures. The front page shows them too. */
export function summary({ phase, score }: HillState): string {
  return phase === "won"
    ? `caught with ${count(score, "row")} left`
    : "the cheese got away";
}
