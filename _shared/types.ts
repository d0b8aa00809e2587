/** The name by which states, save codes and `GAMES` know a game. A later release may add more. */
export type GameId =
  | "milk-churns"
  | "mill-race"
  | "cheese-rolling"
  | "coconut-shy";

/**
 * What a puzzle is generated from. A seed is text, so `42`, `42n` and `"42"` are
 * one seed. Space around it and the case of A to Z, accented or not, are ignored.
 */
export type Seed = string | number | bigint;

/** Whether a game is still on, and how it ended if not. */
export type Phase = "playing" | "won" | "lost";

/** What the state of every game reports. */
export interface Status {
  /** Which game this is a state of. */
  readonly game: GameId;
  /** Whether the game is still on, won or lost. */
  readonly phase: Phase;
  /** Whether the game has ended. */
  readonly over: boolean;
  /** A whole number. Of two finished games of one puzzle, the higher is the better. */
  readonly score: number;
  /** The win or loss line, or `null` until the game ends. */
  readonly outcome: string | null;
}

/** Which puzzle `create` starts. With neither `grade` nor `level`, any other option throws. */
export interface CreateOptions {
  /** The same seed, with the same level or grade, always gives the same puzzle. */
  readonly seed: Seed;
  /** The difficulty, from 1 (for a newcomer) to 7 (hard for a regular). */
  readonly grade?: number | undefined;
  /** In place of `grade`: a classic level, counted from 1. With neither, it is level 1. */
  readonly level?: number | undefined;
}

/** The events that every game has. */
export type GameEvent =
  | { readonly type: "restarted" }
  | {
    readonly type: "won" | "lost";
    readonly score: number;
    readonly outcome: string;
  };

/** A move that was played. */
export interface Accepted<State, Event> {
  /** The move was played. */
  readonly ok: true;
  /** The state after it. */
  readonly state: State;
  /** What happened, in order. */
  readonly events: Event[];
}

/** A move that the rules do not allow. */
export interface Refusal<State, Reason> {
  /** The move was not played. */
  readonly ok: false;
  /** The very state that was passed in. */
  readonly state: State;
  /** Why, for programs. */
  readonly reason: Reason;
  /** Why, for players. The wording may change between releases. */
  readonly message: string;
}

/** What a move gives. */
export type Result<State = Status, Event = unknown, Reason = string> =
  | Accepted<State, Event>
  | Refusal<State, Reason>;

/** What a list of moves gives. A refusal has the `index` of the refused move. */
export type PlayAllResult<State = Status, Event = unknown, Reason = string> =
  | Accepted<State, Event>
  | (Refusal<State, Reason> & { readonly index: number });

/** Why a code was not accepted. Only `verify` gives the last two. */
export type LoadReason =
  | "malformed"
  | "damaged"
  | "too-long"
  | "wrong-game"
  | "unknown-version"
  | "illegal-move"
  | "wrong-puzzle"
  | "unfinished";

/** A code that was not accepted. */
export interface LoadFailure {
  /** The code was not accepted. */
  readonly ok: false;
  /** Why, for programs. */
  readonly reason: LoadReason;
  /** Why, for players. The wording may change between releases. */
  readonly message: string;
  /** With `illegal-move`: which move was refused, counted from 0. */
  readonly index?: number;
  /** With `illegal-move`: the reason that the game gave for refusing it. */
  readonly refusal?: string;
}

/** What `load` and `verify` give. */
export type Loaded<State = Status> = {
  readonly ok: true;
  readonly state: State;
} | LoadFailure;

/** How any game is played, saved and verified. `FullGame` has the rest of what every game exports. */
export interface Game<
  State extends Status = Status,
  Move = unknown,
  Event = unknown,
  Reason = string,
> {
  /** The `game` of its states. */
  readonly ID: State["game"];
  /** Starts the puzzle of a seed, at a level or a grade. */
  create(options: CreateOptions): State;
  /** Plays one move. */
  play(state: State, move: Move): Result<State, Event, Reason>;
  /** Plays all of the moves, or none if one is refused. */
  playAll(
    state: State,
    moves: readonly Move[],
  ): PlayAllResult<State, Event, Reason>;
  /** Goes back to the beginning of the same puzzle. Never refused. */
  restart(state: State): Result<State, Event, Reason>;
  /** Lists every move that would be accepted, in a fixed order. */
  legalMoves(state: State): Move[];
  /** Finds the highest-scoring play to the end, or `null` if no win is possible. */
  solve(state: State): Move[] | null;
  /** Finds a best next move, or `null` if no move helps. */
  hint(state: State): Move | null;
  /** Lists the moves played so far. */
  history(state: State): Move[];
  /** Draws the position in monospace text. */
  toText(state: State): string;
  /** Puts the position in a few plain sentences. */
  describe(state: State): string;
  /** Writes a save code. */
  save(state: State): string;
  /** Reads a save code by replaying it. */
  load(code: unknown): Loaded<State>;
  /** Writes the code of the puzzle alone. */
  puzzleCode(state: State): string;
  /** Accepts a code only if it is a finished game of the same puzzle. */
  verify(puzzle: State, code: unknown): Loaded<State>;
}

/** A move that lowered `bestScore`, or that put a win out of reach. */
export interface Mistake<Move = unknown> {
  /** Its place in `history`, from 0. */
  readonly index: number;
  /** The move that was played. */
  readonly move: Move;
  /** The `hint` before it. */
  readonly better: Move;
  /** How far it lowered `bestScore`, or `null` if it made that `null`. */
  readonly cost: number | null;
  /** Whether it put a win out of reach. */
  readonly fatal: boolean;
}

/** What `review` gives. */
export interface Review<Move = unknown> {
  /** The `bestScore` at the start of the game. */
  readonly best: number;
  /** The mistakes, first to last. */
  readonly mistakes: Mistake<Move>[];
}

/**
 * A `Game` with its own levels, coaching and words. Every game's module is one.
 * A later release may add members, so implement `Game` by hand, and not this.
 */
export interface FullGame<
  State extends Status = Status,
  Move = unknown,
  Event = unknown,
  Reason = string,
  Level = unknown,
  LevelOptions = unknown,
  GenerateOptions = unknown,
> extends Game<State, Move, Event, Reason> {
  /** How to play, in plain text. */
  readonly RULES: string;
  /** Checks a level of your own, and gives `null` if it cannot be won. */
  createLevel(options: LevelOptions): Level | null;
  /** Generates a level that can be won. */
  generateLevel(seed: Seed, options?: GenerateOptions): Level;
  /** Starts a level from `createLevel` or `generateLevel`. */
  start(level: Level): State;
  /** Finds the highest final score that can still be reached, or `null` at a dead end or too near the move limit to finish. */
  bestScore(state: State): number | null;
  /** Lists the moves that lowered `bestScore`. */
  review(state: State): Review<Move>;
  /** Says what a move does from here, or why it is refused. */
  narrate(state: State, move: Move): string;
}
