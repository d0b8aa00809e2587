// The four games, as the front page needs them.
import { type AnyState, type GameId, getGame } from "@village-fete/games";
import {
  browserStore,
  churnsTerms as churns,
  hillTerms as hill,
  raceTerms as race,
  Records,
  shyTerms as shy,
  type Terms,
} from "../../../elements/for_arcade.ts";

const TERMS: Record<GameId, Terms<AnyState>> = {
  "milk-churns": churns,
  "mill-race": race,
  "cheese-rolling": hill,
  "coconut-shy": shy,
};

export interface FeteGame {
  readonly id: GameId;
  readonly terms: Terms<AnyState>;
  readonly records: Records<AnyState>;
}

export const FETE_GAMES: readonly FeteGame[] = (Object.keys(TERMS) as GameId[])
  .map((id) => ({
    id,
    terms: TERMS[id],
    records: new Records(getGame(id), browserStore),
  }));
