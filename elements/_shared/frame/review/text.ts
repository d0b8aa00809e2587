// What a review says at each step.
import type { GameState } from "../../progress/rules.ts";
import { joined, type Phrase } from "../../words/phrasebook.ts";
import type { FrameBase } from "../parts.ts";
import type { ReviewText } from "./panel.ts";
import type { Replay } from "./replay.ts";

/** Returns the text for a step, and also has the view mark the moves that it mentions. */
export function explainStep(
  { definition, view, words, session: { rules, record } }: FrameBase,
  replay: Replay,
  step: number,
): ReviewText {
  /** Says what is left to do from `state`, whose best score is `gain` more than that of the move that was played. */
  function stillToDo(state: GameState, gain: number): Phrase | undefined {
    const best = replay.bestScoreAfter(step);
    if (state.over || best === undefined) return undefined;
    return definition.stillToDo?.(state, words, best + gain);
  }

  const yours = record.owner !== "friend";
  const [before, move] = [replay.positionAt(step), replay.moves[step]];
  const made = rules.play(before, move);
  if (!made.ok) {
    const name = words.phrase("reviewEnd");
    const played = words.phrase("result", { state: before, yours });
    return { name, heading: name, played };
  }
  const place = { number: step + 1, total: replay.moves.length };
  const name = words.phrase("reviewMove", place);
  const { state, events } = made;
  const mistake = replay.mistakeAt(step);
  const facts = { before, move, events, state, yours };
  const told = words.phrase(mistake ? "reviewPlayed" : "narration", facts);
  const played = joined([told, stillToDo(state, 0)]);
  const shown = view.showReviewed({
    before,
    played: move,
    better: mistake?.better,
  });
  if (!mistake) return { name, heading: name, played };

  const { cost, fatal, better } = mistake;
  return {
    name,
    heading: words.phrase("reviewMistake", { ...place, cost, fatal }),
    played,
    better: joined([
      words.phrase("reviewBetter", shown ?? { move: better }),
      stillToDo(rules.play(before, better).state, cost ?? 0),
    ]),
  };
}
