// The four games, as the front page needs them.
import { type AnyState, type GameId, getGame } from "@village-fete/games";
import { Records } from "../../../elements/_shared/saves/records.ts";
import { browserStore } from "../../../elements/_shared/saves/store.ts";
import type { Words } from "../../../elements/_shared/types.ts";
import * as hill from "../../../elements/cheese_rolling/words.ts";
import * as shy from "../../../elements/coconut_shy/words.ts";
import * as churns from "../../../elements/milk_churns/words.ts";
import * as race from "../../../elements/mill_race/words.ts";

const WORDS: Record<GameId, Words<AnyState>> = {
  "milk-churns": churns,
  "mill-race": race,
  "cheese-rolling": hill,
  "coconut-shy": shy,
};

export interface FeteGame {
  readonly id: GameId;
  readonly words: Words<AnyState>;
  readonly records: Records<AnyState>;
}

export const FETE_GAMES: readonly FeteGame[] = (Object.keys(WORDS) as GameId[])
  .map((id) => ({
    id,
    words: WORDS[id],
    records: new Records(getGame(id), browserStore),
  }));
