import {
  type AnyMove,
  type AnyState,
  getGame,
  type Mistake,
  type Review,
} from "@village-fete/games";
import { writeMove } from "./moves.ts";

/** A game's review, with a line for each mistake. */
export function reviewText(state: AnyState): string {
  let review: Review<AnyMove>;
  try {
    review = getGame(state.game).review(state);
  } catch (error) {
    // A very long game on a large board is past the library's limit.
    if (error instanceof RangeError) return `${error.message}.`;
    throw error;
  }
  const { best, mistakes } = review;
  const lines = mistakes.length === 0
    ? ["No mistakes."]
    : mistakes.map(mistakeLine);
  return [`The best possible score was ${best}. ${standing(state)}`, ...lines]
    .join("\n");
}

function standing(state: AnyState): string {
  if (state.over) return `You scored ${state.score}.`;
  const best = getGame(state.game).bestScore(state);
  return best === null
    ? "You are at a dead end."
    : `You can still score ${best}.`;
}

function mistakeLine(
  { index, move, better, cost, fatal }: Mistake<AnyMove>,
): string {
  const harm = cost === null ? "led to a dead end" : `cost ${cost}`;
  const loss = fatal ? ", and put the win out of reach" : "";
  return `Move ${index + 1}, "${writeMove(move)}", ${harm}${loss}. Better: ${
    writeMove(better)
  }`;
}
