// The four games, as the front page needs them.
import { type AnyState, type GameId, getGame } from "@village-fete/games";
import {
  browserStore,
  churnsWords as churns,
  hillWords as hill,
  raceWords as race,
  Records,
  shyWords as shy,
  type Words,
} from "../../../elements/for_arcade.ts";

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
