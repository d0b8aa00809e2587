// Gives the games' drawings the messages and keys that an element would give them.
import { GameUi } from "../../../elements/for_arcade.ts";

export const ui: GameUi = new GameUi(
  document.body,
  document,
  new AbortController().signal,
);
