// What a game's folder hands to the element, and what the element hands back.
import type { Result } from "@village-fete/games";
import type { Owner } from "../progress/record.ts";
import type { GameState } from "../progress/rules.ts";
import type { SessionGame } from "../progress/session.ts";
import type { Store } from "../progress/store.ts";
import type { Vocabulary } from "../words/english.ts";
import type { Phrase, Phrasebook } from "../words/phrasebook.ts";
import type { FeteWords } from "../words/types.ts";
import type { Motion } from "./motion.ts";
import type { GameUi } from "./ui.ts";

/** The buttons that a page can choose to have. */
export const CONTROLS = [
  "hint",
  "solver",
  "restart",
  "review",
  "share",
] as const;
export type Control = typeof CONTROLS[number];

/** Whose moves are on the stage. */
export type PlayedBy = Owner | "solver" | "review";

/** The figures on the scoreboard, each under the entry that names it. */
export type Counters<Words> = {
  [Name in keyof Words]?: string | number | Phrase;
};

export type CommonWords = FeteWords<GameState, unknown, unknown, string> & {
  reviewBetter(facts: { move: unknown }): string;
};

/** Everything that is one game's own. The element does the rest. */
export interface GameDefinition<State = GameState, Words = CommonWords>
  extends SessionGame {
  /** Its English. */
  readonly words: Words;
  /** For a site that writes English of its own about the game. */
  readonly vocabulary: Vocabulary<State>;
  /** The markup of the picture, and of the game's own controls. */
  readonly scene: string;
  readonly controls: string;
  readonly sprites: readonly string[];
  readonly style: string;
  createView(ui: GameUi<Words>, player: Player<State>): View<State>;
  counters(
    state: State,
    store: Store,
    words: Phrasebook<Words>,
  ): Counters<Words>;
  /** What the player should know for as long as it is true of an unfinished game. */
  warning(state: State, words: Phrasebook<Words>): Phrase | undefined;
  /** What the scoreboard shows of an unfinished game, and the spoken position does not. */
  spokenScore?(state: State, words: Phrasebook<Words>): Phrase | undefined;
  /** In a review, what is left to do in a position, given the best score that it can reach. */
  stillToDo?(state: State, words: Phrasebook<Words>, bestScore: number): Phrase;
  /** How many undos lead back to a win, once there is no hint to give. */
  undosToWin?(state: State): number;
}

/** One move, for a view to act out. */
interface AnimatedMove<State, Event = unknown> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
  readonly motion: Motion;
  /** Shows a line, unless something else has taken the stage. Animations speak only by this. */
  say(text: Phrase): void;
  /** Chalks up a moment within the move. */
  showScore(state: State): void;
}

/** A game's picture and its controls. */
export interface View<State = GameState, Move = unknown, Event = unknown> {
  /** Draws a position from nothing. */
  draw(state: State): void;
  /** Acts out one move. */
  animate(move: AnimatedMove<State, Event>): Promise<void>;
  /** Updates what no event carries, once a position is drawn or a move acted out. */
  settle?(state: State): void;
  /** Sets a move up for the player to make. */
  showHint(move: Move): void;
  /** Marks both moves on the picture. It gives the facts for `reviewBetter`, if they are not just the better move. */
  showReviewed(
    moves: { before: State; played: Move; better: Move | undefined },
  ): { move: Move } | undefined;
  /** Gives the player a moment to see the solver's next move coming. */
  preview?(move: Move, motion: Motion): Promise<void>;
  /** Stops playing on the player's behalf, since their attention is elsewhere. */
  interrupt?(): void;
}

/** How a view plays the player's game. */
export interface Player<State, Move = unknown> {
  /** The latest position, which the picture may not have reached yet. */
  readonly state: State;
  /** Where the view may keep the player's settings. */
  readonly store: Store;
  /** Plays a move and acts it out, or shows why not. */
  play(move: Move): Result<State>;
  /** The same, for a verb that is not a move, such as `undo`. */
  act(verb: (state: State) => Result<State>): Result<State>;
}
