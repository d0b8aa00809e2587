// The rules that the element calls. They are named one by one, so that the bundler can leave out the rest.
import * as all from "@village-fete/games/mill-race";

export const rules = {
  ID: all.ID,
  bestScore: all.bestScore,
  create: all.create,
  hint: all.hint,
  history: all.history,
  load: all.load,
  play: all.play,
  puzzleCode: all.puzzleCode,
  restart: all.restart,
  review: all.review,
  save: all.save,
  solve: all.solve,
} as const;
