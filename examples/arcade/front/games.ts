// The four games, as the front page needs them.
import type * as villageFete from "@village-fete/games";
import type { AnyState, FullGame, GameId } from "@village-fete/games";
import { summary as hill } from "../cheese_rolling/summary.ts";
import { summary as shy } from "../coconut_shy/summary.ts";
import { summary as churns } from "../milk_churns/summary.ts";
import { summary as race } from "../mill_race/summary.ts";

/** From the script tag for `village-fete.js`. */
declare const VillageFete: typeof villageFete;

export const IDS = Object.values(VillageFete.GAMES).map(({ ID }) => ID);

export function rulesOf(id: GameId): FullGame<AnyState> {
  return VillageFete.getGame(id);
}

export function summaryOf(state: AnyState): string {
  switch (state.game) {
    case "milk-churns":
      return churns(state);
    case "mill-race":
      return race(state);
    case "cheese-rolling":
      return hill(state);
    case "coconut-shy":
      return shy(state);
  }
}
