// The figures that are told of a position.
import { type HillState, solve } from "@village-fete/games/cheese-rolling";
import type { Counter } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";

export function counters(
  { lead, rowsLeft, trips, tick }: HillState,
  words: Phrasebook<HillWords>,
): Counter[] {
  return [
    [words.phrase("leadCounter"), words.figures(lead < 0 ? "–" : lead)],
    [words.phrase("cheeseRowsCounter"), words.figures(rowsLeft)],
    [words.phrase("tripsCounter"), words.figures(trips)],
    [words.phrase("stepsCounter"), words.figures(tick)],
  ];
}

export function warning(
  state: HillState,
  words: Phrasebook<HillWords>,
): Phrase | undefined {
  return solve(state) ? undefined : words.phrase("cannotWin", { state });
}
