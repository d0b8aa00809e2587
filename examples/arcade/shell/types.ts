// What a game's page hands to the shell, and what the shell hands back.
import type { dailySeed, FullGame, Result, Status } from "@village-fete/games";
import type { Motion } from "./motion.ts";
import type { Owner } from "./saves/record.ts";

/** The global that a script tag defines: a game's module, and `dailySeed`. */
export type ScriptGlobal<Module> = Module & { dailySeed: typeof dailySeed };

/** A state of any game. All but Milk Churns keep their seed. */
export type GameState = Status & { readonly seed?: string };

/** Whose moves are on the stage. */
export type Performer = Owner | "solver" | "review";

/** One figure on the scoreboard. */
export type Counter = readonly [label: string, value: string | number];

/** One entry of the level menu. */
export interface LevelChoice<State> {
  readonly name: string;
  /** Set on a level that is the same puzzle whatever the seed. */
  readonly fixed?: boolean;
  start(seed: string): State;
  /** Whether a state is a game of this level. */
  matches(state: State): boolean;
}

/** Everything that is one game's own. The shell does the rest. */
export interface Stall<
  State extends GameState,
  Move = unknown,
  Event = unknown,
> {
  readonly rules: ScriptGlobal<FullGame<State, Move, Event>>;
  /** At least one that is not `fixed`. With only one, there is no menu. */
  readonly levels: readonly LevelChoice<State>[];
  /** Whether a win leads on to the next entry of the menu. */
  readonly offersNextLevel: boolean;
  /** Names the puzzle. It may quote a stranger, and is only ever shown as text. */
  caption(state: State): string;
  counters(state: State): Counter[];
  /** A finished game's figures, true whoever played it: "7 pours, par 6". */
  summary(state: State): string;
  /** What one point of score is, in the singular: "pour". */
  readonly scoreUnit: string;
  /** What the player should know for as long as it is true of an unfinished game. */
  warning?(state: State): string | undefined;
  /** Whether the game's controls only zoom and pan, and so stay in use during a review. */
  readonly zooms?: boolean;
  createView(player: Player<State, Move, Event>): View<State, Move, Event>;
  /** Adjusts a game as it is opened or restarted, to bring in the player's records. */
  adopt?(state: State): State;
  /** Hears of each position of the player's own games, and of nobody else's. */
  credit?(state: State): void;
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
  /** Points out a move, and puts it in words. */
  showHint(move: Move): string;
  /** Gives the player a moment to see the solver's next move coming. */
  preview?(move: Move, motion: Motion): Promise<void>;
  /** Stops playing on the player's behalf, since the shell is about to take over. */
  interrupt?(): void;
}

/** How a view plays the player's game. */
export interface Player<State, Move = unknown, Event = unknown> {
  /** The latest position, which the picture may not have reached yet. */
  readonly state: State;
  /** Plays a move and acts it out, or shows why not. Gives whether it was played. */
  play(move: Move): boolean;
  /** The same, for a verb that is not a move, such as `undo`. */
  act(verb: (state: State) => Result<State, Event>): boolean;
}
