// The English that all four games have. Each game's own is in its `words.ts`.
import type { LoadFailure, LoadReason, Mistake } from "@village-fete/games";
import { gradeOn } from "../progress/days.ts";
import type { Graded } from "../progress/graded.ts";
import type { Help, Owner } from "../progress/record.ts";
import type { Performer } from "../frame/types.ts";
import type { Verdict } from "../progress/verdict.ts";

/** For the slots of `frame.html`. */
export const LABELS = {
  notSaved: "Not saved",
  today: "Today",
  howToPlay: "How to play",
  game: "Game",
  hint: "Hint",
  share: "Share",
  review: "Review",
  newDay: "Play today’s puzzle",
  toShare: "Text to share",
  close: "Close",
  stepBack: "Step back",
  stepForward: "Step forward",
  place: "Place in the game",
  closeReview: "Close review",
  nextMistake: "Next mistake",
};

export const LINES = {
  finishedAlready: "You have finished this puzzle already.",
  carryingOn: "Carrying on where you left off.",
  changedElsewhere:
    "This game has changed since you were here. This is the latest.",
  unreadable:
    "Your saved game cannot be opened, and is left as it is. It is damaged, or from a newer version.",
  notYours: "This is somebody else’s game, so it does not count as yours.",
  resultKept: "Your result is kept.",
  tryKept: "Your last try is kept.",
  goBack: "Go back to it",
  nothingToHint: "The game is over, so there is nothing to hint.",
  noWin: "The game cannot be won from here.",
  tryRestart: "Try a restart.",
  readonly: "This game is only on show, and takes no moves.",
  noPuzzle: "There is no puzzle to play.",
  dayResult: "Your result for the day",
  bestResult: "Your best on this puzzle",
  laterTry: "On a later try",
  theEnd: "The end",
};

export const BADGES: Record<Performer, string | undefined> = {
  player: undefined,
  friend: "Shared game",
  practice: "Practice",
  solver: "Solver",
  review: "Review",
};

/** The two buttons that restart. From another game, they lead to the player's own. */
export const RESTARTS: Record<Owner, { restart: string; again: string }> = {
  player: { restart: "Restart", again: "Play again" },
  friend: { restart: "Play it yourself", again: "Play it yourself" },
  practice: { restart: "Back to my game", again: "Back to my game" },
};

const WHO: Record<Performer, string> = {
  player: "You",
  friend: "The shared game was",
  practice: "In practice, you",
  solver: "The solver",
  review: "The game was",
};

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
  .split(" ");
const MONTHS =
  "January February March April May June July August September October November December"
    .split(" ");

const CODE_FAULTS: Partial<Record<LoadReason, string>> = {
  "damaged": "Part of it is missing or has been changed.",
  "too-long": "It is far too long to be a game.",
  "wrong-game": "It is for another game.",
  "unknown-version": "It needs a newer version of this game.",
  "illegal-move": "It has a move that the rules do not allow.",
};

/** "1 move", or "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "Friday 25 December 2026". Not by `Intl`, whose first use holds up the first frame. */
export function nameOfDay(day: string): string {
  const [year, month, date] = day.split("-").map(Number);
  return `${WEEKDAYS[gradeOn(day) - 1]} ${date} ${MONTHS[month! - 1]} ${year}`;
}

export function nameOfGraded({ seed, grade, daily }: Graded): string {
  return daily ? `${nameOfDay(seed)}, grade ${grade}` : `Grade ${grade}`;
}

export function explainCode({ reason }: LoadFailure): string {
  return CODE_FAULTS[reason] ?? "It does not hold a game that can be played.";
}

/** How a finished game went, and whose it was. */
export function resultLine(
  performer: Performer,
  phase: string,
  summary: string,
): string {
  return `${WHO[performer]} ${phase}: ${summary}.`;
}

/** "Perfect", or "Won with 2 hints". */
export function verdictLine(verdict: Verdict, help: Help | undefined): string {
  return verdict + helpClause(help);
}

/** " with 2 hints", or nothing if there was no help. */
export function helpClause(help: Help | undefined): string {
  const hints = help?.hints ? ` with ${count(help.hints, "hint")}` : "";
  return help?.solver ? `${hints} after watching the solver` : hints;
}

export function hintLine(advice: string): string {
  return `Hint: ${advice}`;
}

export function shareHeading(title: string): string {
  return `Village Fete: ${title}`;
}

/** Whether a link or a result went to the clipboard. */
export function copyLine(noun: "link" | "result", isCopied: boolean): string {
  return isCopied ? `The ${noun} is copied.` : `Copy the ${noun} from the box.`;
}

export const REVIEW = {
  overview(mistakes: readonly Mistake[] | undefined, unit: string): string {
    if (!mistakes) return "Too long a game to search for mistakes.";
    if (mistakes.length === 0) return "No mistakes: it could not be bettered.";
    const total = mistakes.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
    const found = count(mistakes.length, "mistake");
    return total ? `${found}, costing ${count(total, unit)}.` : `${found}.`;
  },
  move: (noun: string, step: number, moves: number): string =>
    `${noun[0]!.toUpperCase()}${noun.slice(1)} ${step + 1} of ${moves}`,
  losingMove: (noun: string): string => `Losing ${noun}`,
  price({ cost, fatal }: Mistake, unit: string): string {
    if (cost === null) return "led to a dead end";
    const prices = cost > 0 ? [`cost ${count(cost, unit)}`] : [];
    if (fatal) prices.push("put the win out of reach");
    return prices.join(" and ");
  },
  played: (narration: string): string => `Played: ${narration}`,
  better: (advice: string): string => `Better: ${advice}`,
};

/** What is wrong with an element's attributes. These are for whoever wrote the page. */
export const FAULTS = {
  heading: (title: string): string => `${title} cannot be shown.`,
  clash: (names: readonly string[]): string =>
    `Give only one of day, seed and code, and not ${names.join(" and ")}.`,
  value: (name: keyof typeof EXPECTED, value: string): string =>
    `Cannot use ${JSON.stringify(value.slice(0, 40))} as ${name}: it must be ${
      EXPECTED[name]
    }.`,
  code: (cause: string): string => `Cannot use the code. ${cause}`,
};

const EXPECTED = {
  "day": "today, or a date such as 2026-12-25",
  "time-zone": "a time zone, such as Europe/London",
  "grade": "a whole number from 1 to 7",
  "controls": "some of hint, restart, review and share, with spaces between",
  "storage": "on or off",
};
