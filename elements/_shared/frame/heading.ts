// Keeps up to date the lines that name the puzzle and give the player's earlier results.
import type { Graded } from "../progress/graded.ts";
import { isSame } from "../progress/logs.ts";
import type { GameState } from "../progress/rules.ts";
import { joined, type Phrase } from "../words/phrasebook.ts";
import { puzzleFacts, resultFacts } from "./facts.ts";
import type { FrameBase } from "./parts.ts";

export function keepHeading(frame: FrameBase): void {
  const { ui, session, words } = frame;
  const { signal } = ui;
  session.on("opened", () => {
    ui.showLine(
      "#caption",
      captionOf(words, session.state, session.record.graded),
    );
  }, { signal });
  session.on("changed", () => {
    ui.showLine("#result", otherResults(frame));
    ui.find("#unsaved-badge").hidden = !session.isUnsaved;
  }, { signal });
}

/** Names the puzzle, with its day and grade if it has them. */
export function captionOf(
  words: FrameBase["words"],
  state: GameState,
  graded: Graded | undefined,
): Phrase {
  // The date is written afresh each time, since the language can change.
  const name = graded && (() =>
    words.phrase("puzzleName", {
      ...puzzleFacts(words, graded),
      grade: graded.grade,
    })());
  return joined([name, words.phrase("caption", { state })], "\n");
}

function otherResults(
  { words, session: { record, state } }: FrameBase,
): Phrase {
  const shown = [state];
  function mention(
    key: "dayResult" | "bestResult",
    result: GameState | undefined,
  ): Phrase | undefined {
    if (!result || shown.some((it) => isSame(it, result))) return;
    shown.push(result);
    return words.phrase(key, resultFacts(record, result));
  }
  return joined([
    mention("dayResult", record.graded?.daily ? record.first : undefined),
    mention("bestResult", record.best),
  ]);
}
