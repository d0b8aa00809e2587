// The text that all four games have. Once released, a key and the data that it receives never change.
import type { FeteRefusedText } from "../progress/status_types.ts";

/** A finished game of the visitor's, and the help that they had with it. */
export interface FeteResultFacts<State> {
  /** Its last position. */
  readonly state: State;
  /** How many hints they had seen. */
  readonly hints: number;
  /** Whether they had watched the solver. */
  readonly solver: boolean;
}

/** A finished game and its help, with how well it went. */
export interface FeteVerdictFacts<State> extends FeteResultFacts<State> {
  /** A perfect game has the best possible score, and had no help. */
  readonly verdict: "perfect" | "won" | "lost";
}

/** Which puzzle it is. */
export interface FetePuzzleFacts {
  /** Such as `"2026-12-25"`, or `null` unless it is a day's puzzle. */
  readonly day: string | null;
  /** That day, written out in `lang`. */
  readonly date: string | null;
  /** From 1 to 7, or `null` for a puzzle from a code. */
  readonly grade: number | null;
}

/** How good a move was. A `"costly"` one lowered the best score left, and a `"losing"` one lost the game. */
export type FeteSquare = "best" | "costly" | "losing";

/** The data for the text that **Share** sends. */
export interface FeteShareFacts<State>
  extends FeteVerdictFacts<State>, FetePuzzleFacts {
  /** A day's result is its first try. This is a better one, if there was one. */
  readonly later: FeteResultFacts<State> | null;
  /**
   * The moves, as far as the one that lost the game. There are at most 12, so in a longer game
   * each is the worst of several. A game of over 2,000 moves has none.
   */
  readonly squares: readonly FeteSquare[];
}

/** A position, and whether to call its player "you". */
export interface FetePositionFacts<State> {
  /** The library's state. */
  readonly state: State;
  /** It is `false` while the visitor is watching somebody else's game. */
  readonly yours: boolean;
}

/** A move that has been made. `state` is the position after it. */
export interface FeteMoveFacts<State, Move, Event>
  extends FetePositionFacts<State> {
  /** The position before it. */
  readonly before: State;
  /** The library's move. */
  readonly move: Move;
  /** The library's events for it. */
  readonly events: readonly Event[];
}

/**
 * The entries that every game has. A `…Label` is heard from a screen reader, and is not seen.
 * States, moves and events are the library's, so they count churns and coconuts from 0.
 */
export interface FeteWords<State, Move, Event, Reason> {
  /** The language tag of these words. It also chooses how dates and numbers are written. */
  lang: string;
  /** The game's name. */
  title: string;
  /** Under the title: the day and the grade. */
  puzzleName(facts: FetePuzzleFacts & { grade: number }): string;
  /** Under the puzzle's name: the level's size or aim. Its name or seed may be untrusted text. */
  caption(facts: { state: State }): string;
  /** Heads the instructions, and names the button that opens them. */
  howToPlayHeading: string;
  /** The instructions, in any number of paragraphs. */
  howToPlay: readonly string[];

  /** Beside the title, on today's puzzle. */
  todayBadge: string;
  /** Beside the title, when storage fails. */
  notSavedBadge: string;
  /** Beside the title, on somebody else's game. */
  sharedBadge: string;
  /** Beside the title, during a review. */
  reviewBadge: string;
  /** Beside the title, while the solver plays. */
  solverBadge?: string;

  /** Asks for a hint. */
  hintButton: string;
  /** Gives up, and has the solver play. */
  solverButton?: string;
  /** Replaces `solverButton` while the solver plays, and goes back to the visitor's game. */
  stopSolverButton?: string;
  /** Begins the puzzle again, in mid-game. */
  restartButton: string;
  /** Begins the puzzle again, after its end. */
  playAgainButton: string;
  /** Leaves somebody else's game for the visitor's own try at its puzzle. */
  playYourselfButton: string;
  /** Returns to the try that a restart put aside. */
  goBackButton: string;
  /** Opens the new day's puzzle, after midnight. */
  todayButton: string;
  /** Sends the result, or else the page's address. */
  shareButton: string;
  /** Closes the box that holds the text to share. */
  closeButton: string;
  /** Opens the review of a finished game, and names its panel. */
  reviewButton: string;
  /** In a review, goes to the next mistake. */
  nextMistakeButton: string;
  /** In a review, goes to the move that lost the game. */
  losingMoveButton: string;

  /** Names the playing area. */
  gameLabel: string;
  /** Names the picture in it. */
  pictureLabel: string;
  /** Names the box that holds the text to share. */
  shareBoxLabel: string;
  /** Names the review's ← button. */
  reviewBackLabel: string;
  /** Names the review's → button. */
  reviewForwardLabel: string;
  /** Names the review's slider. */
  reviewSliderLabel: string;
  /** Names the review's × button. */
  reviewCloseLabel: string;

  /** On opening a game that was begun earlier. */
  carryingOnNotice: string;
  /** On opening a puzzle that was finished earlier. */
  finishedAlreadyNotice: string;
  /** When the game has moved on in another tab, or on another device. */
  changedElsewhereNotice: string;
  /** When the saved game is damaged, or from a newer version. */
  unreadableNotice: string;
  /** On opening somebody else's game. */
  notYoursNotice: string;
  /** On restarting after the end. */
  resultKeptNotice: string;
  /** When an unfinished try has been set aside, as by a restart. */
  tryKeptNotice: string;
  /** Replaces `resultKeptNotice` and `tryKeptNotice` when the browser's storage is full or blocked. */
  keptUnsavedNotice: string;
  /** Beside the game, when a text in the `progress` attribute cannot be used. */
  badProgress(facts: Pick<FeteRefusedText, "reason">): string;
  /** When the solver begins. It plays `fromStart` if the game is over or cannot be won. */
  solverNotice?(facts: { fromStart: boolean }): string;
  /** When the solver has finished. */
  solverDoneNotice?: string;
  /** After **Share**: it is on the clipboard, or else in a box for the visitor to copy. */
  copyNotice(facts: { what: "link" | "result"; copied: boolean }): string;

  /** Spoken after each move: what it did, leaving out the game's ending. */
  narration(facts: FeteMoveFacts<State, Move, Event>): string;
  /** Spoken after `narration`: how things stand, with the ending if the visitor's own game is over. */
  position(facts: FetePositionFacts<State>): string;
  /**
   * Why a move cannot be made. `message` says so in English. `move` is `null`
   * for an undo, after the end, and for anything that is not a move on this board.
   */
  refusal(
    facts: { state: State; move: Move | null; reason: Reason; message: string },
  ): string;
  /** The move to make next. */
  hint(facts: { state: State; move: Move }): string;
  /**
   * In place of a hint, when the game is over or cannot be won. `undos` would lead back to
   * a win, and is `null` in a game with no undo. `canRestart` is whether that button shows.
   */
  noHint(
    facts: { state: State; undos: number | null; canRestart: boolean },
  ): string;

  /** On the card that ends the visitor's own game. */
  ending(facts: FeteVerdictFacts<State>): string;
  /** How a game went, in brief: at the end of a review, or of somebody else's game. */
  result(facts: FetePositionFacts<State>): string;
  /** On the card that ends the solver's game. */
  solverResult?(facts: { state: State }): string;
  /** During a later try at a day's puzzle: the first, which is the one that counts. */
  dayResult(facts: FeteResultFacts<State>): string;
  /** During another try: the best so far. */
  bestResult(facts: FeteResultFacts<State>): string;
  /** A few lines that give away no move. The address is put under them. */
  shareText(facts: FeteShareFacts<State>): string;

  /** How many `mistakes`, and their `cost` in score. `mistakes` is `null` if the game is too long to judge. */
  reviewOverview(facts: { mistakes: number | null; cost: number }): string;
  /** Which move the review is at. `number` counts from 1. */
  reviewMove(facts: { number: number; total: number }): string;
  /** Replaces `reviewMove` at a mistake. `cost` is `null` for a dead end, and a `fatal` move lost the game. */
  reviewMistake(
    facts: {
      number: number;
      total: number;
      cost: number | null;
      fatal: boolean;
    },
  ): string;
  /** What that mistake did. A better move is given under it. */
  reviewPlayed(facts: FeteMoveFacts<State, Move, Event>): string;
  /** Replaces `reviewMove` after the last move. */
  reviewEnd: string;
}
