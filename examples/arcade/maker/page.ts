// Gives the games' drawings the text, messages and keys that an element would give them.
import {
  GameUi,
  Phrasebook,
  raceWords,
  writeMarkup,
} from "../../../elements/for_arcade.ts";

export const ui = new GameUi(
  document.body,
  document,
  new AbortController().signal,
  new Phrasebook(raceWords),
);

// The scene and the zoom buttons are Mill Race's own markup, which needs its labels.
writeMarkup(document, ui.words);
