// The English that all four games have. Each game's own is in its `words.ts`.
import type { Status } from "@village-fete/games";
import { gradeOn } from "../progress/days.ts";
import type {
  FeteMoveFacts,
  FetePuzzleFacts,
  FeteResultFacts,
  FeteShareFacts,
  FeteWords,
} from "./types.ts";

/** The pieces that one game's English is built from. They are not in its table of words, so they are never translated. */
export interface Vocabulary<State> {
  readonly title: string;
  /** What one move is, in the singular: "throw". */
  readonly move: string;
  /** What one point of score is, in the singular: "coconut". */
  readonly point: string;
  /** Names the puzzle. It may include untrusted text, such as a level's name or a seed. */
  caption(state: State): string;
  /** A finished game's figures, true whoever played it: "7 pours, par 6". */
  summary(state: State): string;
}

type Help = Omit<FeteResultFacts<unknown>, "state">;

/** The entries that each game writes for itself. */
type OwnKey = "howToPlay" | "pictureLabel" | "position" | "hint";

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
  .split(" ");
const MONTHS =
  "January February March April May June July August September October November December"
    .split(" ");

export const GAME_OVER = "The game is over.";

const EMBLEMS = { perfect: "🏆", won: "🏵️", lost: "🌧️" };
const SQUARES = { best: "🟩", costly: "🟨", losing: "🟥" };

export function commonEnglish<State extends Status, Move, Event>(
  vocabulary: Vocabulary<State>,
  narration: (facts: FeteMoveFacts<State, Move, Event>) => string,
): Omit<Required<FeteWords<State, Move, Event, string>>, OwnKey> {
  const { title, move, point, caption, summary } = vocabulary;
  const told = (facts: FeteResultFacts<State>): string =>
    `${facts.state.phase}${helpClause(facts)}, ${summary(facts.state)}`;
  const nameOfMove = (number: number, total: number): string =>
    `${capitalised(move)} ${number} of ${total}`;
  return {
    lang: "en",
    title,
    puzzleName,
    caption: ({ state }) => caption(state),
    howToPlayHeading: "How to play",

    todayBadge: "Today",
    notSavedBadge: "Not saved",
    sharedBadge: "Shared game",
    reviewBadge: "Review",
    solverBadge: "Solver",

    hintButton: "Hint",
    solverButton: "Watch the solver",
    stopSolverButton: "Stop watching",
    restartButton: "Restart",
    playAgainButton: "Play again",
    playYourselfButton: "Play it yourself",
    goBackButton: "Go back to it",
    todayButton: "Play today’s puzzle",
    shareButton: "Share",
    closeButton: "Close",
    reviewButton: "Review",
    nextMistakeButton: "Next mistake",
    losingMoveButton: `Losing ${move}`,

    gameLabel: "Game",
    shareBoxLabel: "Text to share",
    reviewBackLabel: "Step back",
    reviewForwardLabel: "Step forward",
    reviewSliderLabel: "Place in the game",
    reviewCloseLabel: "Close review",

    carryingOnNotice: "Carrying on where you left off.",
    finishedAlreadyNotice: "You have finished this puzzle already.",
    changedElsewhereNotice:
      "This game has changed since you were here. This is the latest.",
    unreadableNotice:
      "Your saved game cannot be opened, and is left as it is. It is damaged, or from a newer version.",
    notYoursNotice:
      "This is somebody else’s game, so it does not count as yours.",
    resultKeptNotice: "Your result is kept.",
    tryKeptNotice: "Your other try is kept.",
    keptUnsavedNotice: "Your other try is kept only until this page closes.",
    badProgress: () =>
      "Some of your progress from another device cannot be read.",
    solverNotice: ({ fromStart }) =>
      `The solver is playing ${fromStart ? "from the start" : "on from here"}.`,
    solverDoneNotice: "The solver has finished. The game is as you left it.",
    copyNotice,

    narration,
    refusal: ({ state, message }) => state.over ? GAME_OVER : message,
    noHint({ state, undos, canRestart }): string {
      if (state.over) return "The game is over, so there is nothing to hint.";
      const noWin = "The game cannot be won from here.";
      if (!undos) return canRestart ? `${noWin} Try a restart.` : noWin;
      return `${noWin} Undo the last ${undos > 1 ? count(undos, move) : move}.`;
    },

    ending: (facts) =>
      helpClause(facts)
        ? `${facts.state.outcome} ${verdictLine(facts.verdict, facts)}.`
        : `${facts.state.outcome}`,
    result: ({ state, yours }) =>
      `${yours ? "You" : "The shared game was"} ${state.phase}: ${
        summary(state)
      }.`,
    solverResult: ({ state }) => `The solver won: ${summary(state)}.`,
    dayResult: (facts) => `Your result for the day: ${told(facts)}.`,
    bestResult: (facts) => `Your best on this puzzle: ${told(facts)}.`,
    shareText: (facts) => shareText(vocabulary, facts),

    reviewOverview({ mistakes, cost }): string {
      if (mistakes === null) return "Too long a game to search for mistakes.";
      if (mistakes === 0) return "No mistakes: it could not be bettered.";
      const found = count(mistakes, "mistake");
      return cost ? `${found}, costing ${count(cost, point)}.` : `${found}.`;
    },
    reviewMove: ({ number, total }) => `${nameOfMove(number, total)}.`,
    reviewMistake({ number, total, cost, fatal }): string {
      const prices = cost ? [`cost ${count(cost, point)}`] : [];
      if (cost === null) prices.push("led to a dead end");
      else if (fatal) prices.push("put the win out of reach");
      return `${nameOfMove(number, total)} ${prices.join(" and ")}.`;
    },
    reviewPlayed: (facts) => `Played: ${narration(facts)}`,
    reviewEnd: "The end.",
  };
}

/** "1 move", or "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Joins sentences, and leaves out those that do not apply. */
export function paragraph(...sentences: (string | false | null)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Gives "Friday 25 December 2026". It avoids `Intl`, whose first use would delay the first drawing. */
export function nameOfDay(day: string): string {
  const [year, month, date] = day.split("-").map(Number);
  return `${WEEKDAYS[gradeOn(day) - 1]} ${date} ${MONTHS[month! - 1]} ${year}`;
}

export function puzzleName({ date, grade }: FetePuzzleFacts): string {
  return date ? `${date}, grade ${grade}` : `Grade ${grade}`;
}

/** "Perfect", or "Won with 2 hints". */
export function verdictLine(verdict: string, help: Help | undefined): string {
  return capitalised(verdict) + helpClause(help);
}

/** " with 2 hints", or nothing if there was no help. */
export function helpClause(help: Help | undefined): string {
  const hints = help?.hints ? ` with ${count(help.hints, "hint")}` : "";
  return help?.solver ? `${hints} after watching the solver` : hints;
}

export function copyNotice(
  { what, copied }: { what: string; copied: boolean },
): string {
  return copied ? `The ${what} is copied.` : `Copy the ${what} from the box.`;
}

export function shareText<State>(
  { title, caption, summary }: Vocabulary<State>,
  facts: FeteShareFacts<State>,
  name: string = facts.grade ? puzzleName(facts) : caption(facts.state),
): string {
  const { state, verdict, squares, later } = facts;
  return [
    `Village Fete: ${title}`,
    name,
    `${EMBLEMS[verdict]} ${verdictLine(verdict, facts)}: ${summary(state)}`,
    squares.map((square) => SQUARES[square]).join(""),
    later && `On a later try${helpClause(later)}: ${summary(later.state)}`,
  ].filter(Boolean).join("\n");
}

function capitalised(word: string): string {
  return word[0]!.toUpperCase() + word.slice(1);
}
