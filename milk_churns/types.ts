import type { FullGame, GameEvent, Result, Status } from "../_shared/types.ts";

/** A pour. Churns count from 0. */
export type ChurnsMove = readonly [from: number, to: number];

/** What every Milk Churns level states. Amounts are whole pints, up to 10,000. */
export interface ChurnsSetup {
  /** Any text of up to 256 code points. From a loaded code it is a stranger's text. */
  readonly name: string;
  /** What each of the 3 to 5 churns can hold. */
  readonly capacities: readonly number[];
  /** What each holds at the start. */
  readonly fill: readonly number[];
  /** The amount to leave in a churn. */
  readonly target: number;
  /** How many churns must hold the target at once. It is absent when that is 1. */
  readonly shares?: number;
}

/** A Milk Churns level. */
export interface Level extends ChurnsSetup {
  /** Pours that win it. Their number is par. */
  readonly solution: readonly ChurnsMove[];
}

/** A level as states and codes hold it: with par in place of the solution, so that a link spoils nothing. */
export interface ChurnsPuzzle extends ChurnsSetup {
  /** The length of the stated solution. */
  readonly par: number;
}

/** What `createLevel` takes. */
export interface ChurnsLevelOptions {
  /** What each of the 3 to 5 churns can hold. */
  readonly capacities: readonly number[];
  /** The amount to leave in a churn. */
  readonly target: number;
  /** How many churns must hold the target at once. By default, 1. */
  readonly shares?: number | undefined;
  /** What each churn holds at the start. By default only the largest is full. */
  readonly fill?: readonly number[] | undefined;
  /** The level's name. By default, "Home Dairy". */
  readonly name?: string | undefined;
}

/** What `generateLevel` takes, in place of a difficulty. */
export interface ChurnsGenerateOptions {
  /** The number of churns, from 3 to 5. By default, the fewest that give a level. */
  readonly churns?: number | undefined;
  /** The length of the shortest solution, from 1 to 1,000. By default 6, or the nearest that gives a level. */
  readonly pours?: number | undefined;
  /** The most that the largest churn can hold. By default four times the pours, and at least 20. */
  readonly maxCapacity?: number | undefined;
  /** How many churns must hold the target at once. By default, 1. */
  readonly shares?: number | undefined;
}

/** One difficulty of classic generated levels. */
export interface ChurnsDifficulty {
  /** The name that its levels get. */
  readonly name: string;
  /** The fewest pours in a level's shortest solution. */
  readonly minPours: number;
  /** The most pours in a level's shortest solution. */
  readonly maxPours: number;
  /** The most that the largest churn can hold. */
  readonly maxCapacity: number;
}

/** A position in Milk Churns. Its `score` is par minus the pours. */
export interface ChurnsState extends Status {
  /** Which game this is a state of. */
  readonly game: "milk-churns";
  /** The level being played. */
  readonly level: ChurnsPuzzle;
  /** What each churn holds now. */
  readonly fill: readonly number[];
  /** The pours made and not undone. */
  readonly pours: number;
  /** The length of the level's stated solution. */
  readonly par: number;
  /** The moves so far, packed. Read them with `history`. */
  readonly log: string;
}

/** What can happen in Milk Churns. An undo is the milk flowing back, so its `from` is the undone pour's receiver. */
export type ChurnsEvent =
  | {
    readonly type: "poured" | "undone";
    readonly from: number;
    readonly to: number;
    readonly amount: number;
    /** What each churn holds afterwards. */
    readonly fill: readonly number[];
  }
  | GameEvent;

/**
 * Why a Milk Churns move is refused, in the order that they are tested. `game-over` is
 * a loss at the move limit, `invalid-move` is anything but a pair given to `play`, and
 * `target-full` is a full receiver.
 */
export type ChurnsReason =
  | "already-won"
  | "game-over"
  | "invalid-move"
  | "unknown-churn"
  | "same-churn"
  | "source-empty"
  | "target-full"
  | "nothing-to-undo";

/** What a Milk Churns move gives. */
export type ChurnsResult = Result<ChurnsState, ChurnsEvent, ChurnsReason>;

/** Milk Churns, as `getGame` gives it. */
export type ChurnsGame = FullGame<
  ChurnsState,
  ChurnsMove,
  ChurnsEvent,
  ChurnsReason,
  Level,
  ChurnsLevelOptions,
  ChurnsGenerateOptions | number
>;
