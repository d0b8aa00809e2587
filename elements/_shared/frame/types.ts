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

/** Whose moves are being shown. */
export type PlayedBy = Owner | "solver" | "review";

/** The values on the scoreboard, each keyed by the entry in the table of words that labels it. */
export type Counters<Words> = {
  [Name in keyof Words]?: string | number | Phrase;
};

export type CommonWords = FeteWords<GameState, unknown, unknown, string> & {
  reviewBetter(facts: { move: unknown }): string;
};

/** Everything that is one game's own. The element does the rest. */
export interface GameDefinition<State = GameState, Words = CommonWords>
  extends SessionGame {
  /** The game's default text, in English. */
  readonly words: Words;
  /** The game's English nouns and summaries, for a site that writes its own sentences about it. */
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
  /** A warning about an unfinished game, such as that it cannot be won. It stays up for as long as it is true. */
  warning(state: State, words: Phrasebook<Words>): Phrase | undefined;
  /** Tells a screen reader any figures on the scoreboard that the `position` text leaves out. */
  spokenScore?(state: State, words: Phrasebook<Words>): Phrase | undefined;
  /** In a review, what is left to do in a position, given the best score that it can reach. */
  stillToDo?(state: State, words: Phrasebook<Words>, bestScore: number): Phrase;
  /** How many undos lead back to a win, once there is no hint to give. */
  undosToWin?(state: State): number;
}

/** One move, for a view to animate. */
interface AnimatedMove<State, Event = unknown> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
  readonly motion: Motion;
  /** Shows a message, unless the animation has been skipped. Animations must use this for all of their messages. */
  say(text: Phrase): void;
  /** Updates the scoreboard partway through the move. */
  showScore(state: State): void;
}

/** A game's picture and its controls. */
export interface View<State = GameState, Move = unknown, Event = unknown> {
  /** Draws a position from nothing. */
  draw(state: State): void;
  /** Animates one move. */
  animate(move: AnimatedMove<State, Event>): Promise<void>;
  /** Updates whatever the events do not describe, after a position is drawn or a move is animated. */
  settle?(state: State): void;
  /** Shows the hinted move, ready for the player to make. */
  showHint(move: Move): void;
  /** Marks the played move and the better one. It returns the facts for `reviewBetter` if `{ move: better }` will not do. */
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
  /** Plays a move and animates it, or shows why it is refused. */
  play(move: Move): Result<State>;
  /** Like `play`, for an action that is not a move, such as `undo`. */
  act(verb: (state: State) => Result<State>): Result<State>;
}
