// The figures that are told of a position.
import type { HillState } from "@village-fete/games/cheese-rolling";
import type { Counter } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";

export function counters(
  { lead, rowsLeft, trips, tick }: HillState,
  words: Phrasebook<HillWords>,
): Counter[] {
  return [
    [
      words.phrase("leadCounter"),
      lead < 0 ? words.phrase("leadGone") : words.figures(lead),
    ],
    [words.phrase("rowsLeftCounter"), words.figures(rowsLeft)],
    [words.phrase("tripsCounter"), words.figures(trips)],
    [words.phrase("stepsCounter"), words.figures(tick)],
  ];
}

export function warning(
  state: HillState,
  words: Phrasebook<HillWords>,
): Phrase | undefined {
  return state.lead < 0 ? words.phrase("cannotWin", { state }) : undefined;
}
