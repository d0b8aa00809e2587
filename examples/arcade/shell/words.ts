// Overrides some of the element's text, since the element knows nothing of practice or of the day's classic puzzle.
import {
  type GameState,
  nameOfDay,
  shareText,
} from "../../../elements/for_arcade.ts";
import { resultLine } from "./english.ts";
import type { GamePage } from "./game_page.ts";
import { classicSeed } from "./puzzles.ts";

export function useSiteWords(page: GamePage): void {
  const { frame, session } = page;
  const { rules, vocabulary } = frame.definition;

  /** Outside practice this returns "", which leaves the element's own text in place. */
  function inPractice(text: string): string {
    return session.record.owner === "practice" ? text : "";
  }

  /** Gives a name only to the day's classic, which friends will have played too. */
  function nameOfClassic(state: GameState): string | undefined {
    const ofTheDay = page.classicOf(classicSeed());
    if (rules.puzzleCode(state) !== rules.puzzleCode(ofTheDay)) return;
    return `${nameOfDay(classicSeed())}, classic · ${
      vocabulary.caption(state)
    }`;
  }

  frame.words.use(
    {
      get sharedBadge(): string {
        return inPractice("Practice");
      },
      get playYourselfButton(): string {
        return inPractice("Back to my game");
      },
      result: ({ state }) =>
        resultLine(
          session.record.owner,
          state.phase,
          vocabulary.summary(state),
        ),
      shareText: (facts) =>
        shareText(vocabulary, facts, nameOfClassic(session.state)),
    } satisfies Partial<typeof frame.definition.words>,
  );
}
