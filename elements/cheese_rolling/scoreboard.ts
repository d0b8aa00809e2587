// The scoreboard's values for a position, and the warning that the game cannot be won.
import { type HillState, solve } from "@village-fete/games/cheese-rolling";
import type { Counters } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";

export function counters(state: HillState): Counters<HillWords> {
  return {
    leadCounter: state.lead < 0 ? "–" : state.lead,
    cheeseRowsCounter: state.rowsLeft,
    tripsCounter: state.trips,
    stepsCounter: state.tick,
  };
}

export function warning(
  state: HillState,
  words: Phrasebook<HillWords>,
): Phrase | undefined {
  return solve(state) ? undefined : words.phrase("cannotWin", { state });
}
