// The figures that are told of a position.
import { ROUNDS, type ShyState, solve } from "@village-fete/games/coconut-shy";
import type { Counter } from "../_shared/frame/types.ts";
import type { Store } from "../_shared/progress/store.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";
import { keptBest } from "./best.ts";

export function counters(
  { round, rounds, ballsLeft, breeze, down, winAt }: ShyState,
  words: Phrasebook<ShyWords>,
  store: Store,
): Counter[] {
  const blowing = words.figures(breeze < 0 ? `← ${-breeze}` : `${breeze} →`);
  const place = `${round}/${rounds?.length ?? ROUNDS}`;
  return [
    [words.phrase("roundCounter"), words.figures(place)],
    [words.phrase("ballsCounter"), words.figures(ballsLeft)],
    [
      words.phrase("breezeCounter"),
      breeze ? blowing : words.phrase("noBreeze"),
    ],
    [words.phrase("coconutsDownCounter"), words.figures(down)],
    // Not the state's own best, which would count a friend's coconuts, or the solver's.
    winAt
      ? [words.phrase("toWinCounter"), words.figures(winAt)]
      : [words.phrase("bestCounter"), words.figures(keptBest(store))],
  ];
}

export function warning(
  state: ShyState,
  words: Phrasebook<ShyWords>,
): Phrase | undefined {
  return solve(state) ? undefined : words.phrase("cannotWin", { state });
}
