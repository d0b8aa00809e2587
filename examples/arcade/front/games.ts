// The four games, as the front page needs them.
import type { GameId } from "@village-fete/games";
import {
  churnsVocabulary as churns,
  type GameState,
  hillVocabulary as hill,
  raceVocabulary as race,
  shyVocabulary as shy,
  type Vocabulary,
} from "../../../elements/for_arcade.ts";

const VOCABULARIES: Record<GameId, Vocabulary<GameState>> = {
  "milk-churns": churns,
  "mill-race": race,
  "cheese-rolling": hill,
  "coconut-shy": shy,
};

export interface FeteGame {
  readonly id: GameId;
  readonly vocabulary: Vocabulary<GameState>;
}

export const FETE_GAMES: readonly FeteGame[] = Object.entries(VOCABULARIES)
  .map(([id, vocabulary]) => ({ id: id as GameId, vocabulary }));
