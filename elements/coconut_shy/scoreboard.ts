// The scoreboard's values for a position, and the warning that the game cannot be won.
import { ROUNDS, type ShyState, solve } from "@village-fete/games/coconut-shy";
import type { Counters } from "../_shared/frame/types.ts";
import type { Store } from "../_shared/progress/store.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";
import { keptBest } from "./best.ts";

export function counters(
  { round, rounds, ballsLeft, breeze, down, winAt }: ShyState,
  store: Store,
  words: Phrasebook<ShyWords>,
): Counters<ShyWords> {
  const blowing = breeze < 0 ? `← ${-breeze}` : `${breeze} →`;
  return {
    roundCounter: `${round}/${rounds?.length ?? ROUNDS}`,
    ballsCounter: ballsLeft,
    breezeCounter: breeze ? blowing : words.phrase("noBreeze"),
    coconutsDownCounter: down,
    // The state's own best would count a friend's coconuts, or the solver's.
    ...winAt ? { toWinCounter: winAt } : { bestCounter: keptBest(store) },
  };
}

export function warning(
  state: ShyState,
  words: Phrasebook<ShyWords>,
): Phrase | undefined {
  return solve(state) ? undefined : words.phrase("cannotWin", { state });
}
