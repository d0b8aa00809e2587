// What a game's folder hands to the element, and what the element hands back.
import type { FullGame, Result, Status } from "@village-fete/games";
import type { Host } from "./host.ts";
import type { Motion } from "./motion.ts";
import type { Owner } from "../progress/record.ts";
import type { Store } from "../progress/store.ts";

/** Whose moves are on the stage. */
export type Performer = Owner | "solver" | "review";

/** One figure on the scoreboard. */
export type Counter = readonly [label: string, value: string | number];

/** The English that the element needs of each game. */
export interface Words<State> {
  readonly TITLE: string;
  /** For the slots of the game's markup. */
  readonly LABELS: Readonly<Record<string, string>>;
  /** Paragraphs. */
  readonly HOW_TO_PLAY: readonly string[];
  /** What one move is, in the singular: "throw". */
  readonly MOVE: string;
  /** What one point of score is, in the singular: "pour". */
  readonly SCORE_UNIT: string;
  /** Names the puzzle. It may quote a stranger, and is only ever shown as text. */
  caption(state: State): string;
  counters(state: State, store: Store): Counter[];
  /** A finished game's figures, true whoever played it: "7 pours, par 6". */
  summary(state: State): string;
  /** What the player should know for as long as it is true of an unfinished game. */
  warning?(state: State): string | undefined;
  /** A way back to a win that is short of a restart, once there is no hint to give. */
  wayBack?(state: State): string | undefined;
}

/** Everything that is one game's own. The element does the rest. */
export interface Stall<State extends Status, Move = unknown, Event = unknown> {
  readonly rules: FullGame<State, Move, Event>;
  readonly words: Words<State>;
  /** The markup of the picture, and of the game's own controls. */
  readonly scene: string;
  readonly controls: string;
  readonly sprites: string;
  readonly style: string;
  createView(
    host: Host,
    player: Player<State, Move, Event>,
  ): View<State, Move, Event>;
  /** Adjusts the player's own game as it is opened, to bring in what they have stored. */
  adopt?(state: State, store: Store): State;
  /** Hears of each position of the player's own games, and of nobody else's. */
  credit?(state: State, store: Store): void;
}

/** One move, for a view to act out. */
export interface Cue<State, Event = unknown> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
  readonly motion: Motion;
  /** Shows a line, unless something else has taken the stage. Animations speak only by this. */
  say(text: string): void;
  /** Chalks up a moment within the move. */
  showScore(state: State): void;
}

/** A move under review, and a better one if it was a mistake. */
export interface Lesson<State, Move = unknown> {
  readonly before: State;
  readonly played: Move;
  readonly better: Move | undefined;
}

/** A game's picture and its controls. */
export interface View<State, Move = unknown, Event = unknown> {
  /** Draws a position from nothing. */
  draw(state: State): void;
  /** Acts out one move. */
  animate(cue: Cue<State, Event>): Promise<void>;
  /** The part of the picture that the result card must not cover. */
  landmark(): Element;
  /** Updates what no event carries, once a position is drawn or a move acted out. */
  settle?(state: State): void;
  /** Sets a move up for the player to make, and puts it in words. */
  showHint(move: Move): string;
  /** Marks both moves on the picture, and puts the better one in words. It changes nothing else. */
  showLesson(lesson: Lesson<State, Move>): string | undefined;
  /** Gives the player a moment to see the solver's next move coming. */
  preview?(move: Move, motion: Motion): Promise<void>;
  /** Stops playing on the player's behalf, since their attention is elsewhere. */
  interrupt?(): void;
}

/** How a view plays the player's game. */
export interface Player<State, Move = unknown, Event = unknown> {
  /** The latest position, which the picture may not have reached yet. */
  readonly state: State;
  /** Where the view may keep the player's settings. */
  readonly store: Store;
  /** Plays a move and acts it out, or shows why not. */
  play(move: Move): Result<State, Event>;
  /** The same, for a verb that is not a move, such as `undo`. */
  act(verb: (state: State) => Result<State, Event>): Result<State, Event>;
}
