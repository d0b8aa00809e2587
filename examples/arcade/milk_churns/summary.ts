import type { ChurnsState } from "@village-fete/games/milk-churns";
import { count } from "../shell/words.ts";

/** A finished game's figures. The front page shows them too. */
export function summary({ pours, par }: ChurnsState): string {
  return `${count(pours, "pour")}, par ${par}`;
}
