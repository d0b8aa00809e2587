import type { ShyState } from "@village-fete/games/coconut-shy";
import { count } from "../shell/words.ts";

/** A finished game's figures. The front page shows them too. */
export function summary({ down }: ShyState): string {
  return `${count(down, "coconut")} down`;
}
