// Each element's `defaultWords`, so that rewording an entry breaks no check.
import { words as hillWords } from "../../elements/cheese_rolling/words.ts";
import { words as shyWords } from "../../elements/coconut_shy/words.ts";
import { words as churnsWords } from "../../elements/milk_churns/words.ts";
import { words as raceWords } from "../../elements/mill_race/words.ts";
import type { AnyState } from "../../mod.ts";

export { churnsWords, hillWords, raceWords, shyWords };

/** How a position is spoken: to its player, and to anybody else. */
export function spokenAs(state: AnyState): string[] {
  return [true, false].map((yours) => {
    if (state.game === "mill-race") return raceWords.position({ state, yours });
    if (state.game === "coconut-shy") {
      return shyWords.position({ state, yours });
    }
    if (state.game === "milk-churns") {
      return churnsWords.position({ state, yours });
    }
    return hillWords.position({ state, yours });
  });
}
