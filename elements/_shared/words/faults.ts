// The error messages for misuse of an element. They are for whoever wrote the page, and stay in English.
import { MOST_CHARACTERS, MOST_TEXTS } from "../progress/incoming.ts";
import type { FeteRefusedText } from "../progress/status_types.ts";

export type ProgressFault = FeteRefusedText["reason"];

export const FAULTS = {
  outOfDate: "The game has changed elsewhere. This is the latest.",
  readonly: "This game is read-only, and takes no moves.",
  noPuzzle: "There is no puzzle to play.",
  heading: (title: string): string => `${title} cannot be shown.`,
  clash: (names: readonly string[]): string =>
    `Give only one of day, seed and code, and not ${names.join(" and ")}.`,
  value: (name: keyof typeof EXPECTED, value: string): string =>
    `Cannot use ${JSON.stringify(value.slice(0, 40))} as ${name}: it must be ${
      EXPECTED[name]
    }.`,
  code: (cause: string): string => `Cannot use the code. ${cause}`,
  progress: (fault: ProgressFault): string =>
    `Cannot use all of the progress. ${PROGRESS_FAULTS[fault]}`,
  texts: "Cannot merge that: it must be a progress text, or a list of them.",
};

const PROGRESS_FAULTS: Record<ProgressFault, string> = {
  "damaged": "One of its texts is cut short or altered.",
  "newer": "One of its texts is from a newer version. Update the game.",
  "wrong-game": "One of its texts is for another game.",
  "too-many": `It has more than ${MOST_TEXTS} texts.`,
  "too-long": `It has more than ${MOST_CHARACTERS} characters.`,
};

const EXPECTED = {
  "day": "today, or a date such as 2026-12-25",
  "time-zone": 'a name like "Europe/London", and not an abbreviation',
  "grade": "a whole number from 1 to 7",
  "controls":
    "some of hint, solver, restart, review and share, with spaces between",
  "link": "an address, such as https://example.com/puzzles",
  "storage": "on or off",
  "seed": "text or a number, and not an object",
  "profile": "text or a number, and not an object",
};
