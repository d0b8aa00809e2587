// The four games, as the front page needs them.
import { type AnyState, type GameId, getGame } from "@village-fete/games";
import {
  browserStore,
  churnsVocabulary as churns,
  hillVocabulary as hill,
  raceVocabulary as race,
  Records,
  shyVocabulary as shy,
  type Vocabulary,
} from "../../../elements/for_arcade.ts";

const VOCABULARIES: Record<GameId, Vocabulary<AnyState>> = {
  "milk-churns": churns,
  "mill-race": race,
  "cheese-rolling": hill,
  "coconut-shy": shy,
};

export interface FeteGame {
  readonly id: GameId;
  readonly vocabulary: Vocabulary<AnyState>;
  readonly records: Records<AnyState>;
}

export const FETE_GAMES: readonly FeteGame[] =
  (Object.keys(VOCABULARIES) as GameId[])
    .map((id) => ({
      id,
      vocabulary: VOCABULARIES[id],
      records: new Records(getGame(id), browserStore),
    }));
