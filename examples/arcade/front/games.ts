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

export interface FeteGame {
  readonly id: GameId;
  readonly vocabulary: Vocabulary<GameState>;
}

export const FETE_GAMES: readonly FeteGame[] = [
  { id: "milk-churns", vocabulary: churns },
  { id: "mill-race", vocabulary: race },
  { id: "cheese-rolling", vocabulary: hill },
  { id: "coconut-shy", vocabulary: shy },
];
