import type {
  Accepted,
  FullGame,
  GameEvent,
  Refusal,
  Status,
} from "../_shared/types.ts";

/** A throw: a power from 0 to 100, and an angle from -12 (left) to 12 (right) degrees. */
export type ShyMove = readonly [power: number, angle: number];

/** A point on the line of posts, in whole millimetres. */
export interface Landing {
  /** To the right of straight ahead. */
  readonly along: number;
  /** Above the thrower's hand. */
  readonly height: number;
}

/** A point in a ball's flight, in whole millimetres. */
export interface FlightPoint extends Landing {
  /** From the thrower towards the posts. */
  readonly distance: number;
}

/** A coconut, placed by its centre. */
export interface Coconut extends Landing {
  /** One that has wobbled falls at the next touch. */
  readonly status: "up" | "wobbled" | "down";
}

/** The values that a slider for power or angle should offer. */
export interface ShyRange {
  /** The least. */
  readonly min: number;
  /** The most. */
  readonly max: number;
  /** A value between steps is rounded to the nearest. */
  readonly step: number;
}

/** One round of an own level. */
export interface ShyRound {
  /** From the thrower to the posts: 3,000 to 12,000 millimetres. */
  readonly distance: number;
  /** The centres of 2 to 5 coconuts, from left to right, over 320 millimetres apart. */
  readonly coconuts: readonly Landing[];
  /** 1 to 9 whole breezes, from -3 to 3. Ball n, from 0, has `breezes[n % breezes.length]`. */
  readonly breezes: readonly number[];
}

/** What `createLevel` takes. */
export interface ShyLevelOptions {
  /** 1 to 9 rounds, in the order that they are played. */
  readonly rounds: readonly ShyRound[];
  /** The fewest coconuts down that win. By default, half of a perfect score, rounded up. */
  readonly winAt?: number | undefined;
}

/** A Coconut Shy level, from `createLevel` or `generateLevel`. */
export interface OwnShyLevel {
  /** The rounds, in the order that they are played. */
  readonly rounds: readonly ShyRound[];
  /** The fewest coconuts down that win. */
  readonly winAt: number;
}

/** What `generateLevel` takes. */
export interface ShyGenerateOptions {
  /** The distance of each of 1 to 9 rounds. By default, 6,000, 7,500 and 9,000 millimetres. */
  readonly distances?: readonly number[] | undefined;
  /** The coconuts in each row, from 2 to 5. By default, 4. */
  readonly coconuts?: number | undefined;
  /** The strongest breeze, from 0 to 3. By default, 3. */
  readonly maxBreeze?: number | undefined;
  /** The fewest coconuts down that win. By default, half of a perfect score, rounded up. */
  readonly winAt?: number | undefined;
}

/** What `start` takes besides the seed or the level. */
export interface ShyOptions {
  /** The player's best total in earlier games. By default, 0. */
  readonly best?: number | undefined;
}

/** A position in Coconut Shy. Its `score` is the coconuts down. */
export interface ShyState extends Status {
  /** Which game this is a state of. */
  readonly game: "coconut-shy";
  /** The seed, normalised. On an own level it is `""`. */
  readonly seed: string;
  /** On an own level only: all of its rounds. A classic game has `ROUNDS` of them. */
  readonly rounds?: readonly ShyRound[];
  /** On an own level only: the fewest coconuts down that win. A classic game has `WIN_AT`. */
  readonly winAt?: number;
  /** The round, from 1. */
  readonly round: number;
  /** The balls left in this round. */
  readonly ballsLeft: number;
  /** The coconuts knocked down in the whole game. */
  readonly down: number;
  /** The higher of `down` and `earlierBest`. */
  readonly best: number;
  /** The `best` that was passed to `start`. */
  readonly earlierBest: number;
  /** From the thrower to the posts, in millimetres. */
  readonly distance: number;
  /** The breeze on the next throw, from -3 (blowing left) to 3 (blowing right). */
  readonly breeze: number;
  /** The breezes that would follow in this round. */
  readonly forecast: readonly number[];
  /** The coconuts, from left to right. */
  readonly coconuts: readonly Coconut[];
  /** The moves so far, packed. Read them with `history`. */
  readonly log: string;
}

/**
 * What can happen in Coconut Shy. Every throw gives `thrown`, and then `missed`, `wobbled`
 * or `knocked-off`. An `index` is a place in `coconuts`. `bonus-ball` has the row set up again.
 */
export type ShyEvent =
  | {
    readonly type: "thrown";
    /** The power and angle as rounded. */
    readonly power: number;
    readonly angle: number;
    /** The conditions of this throw, so that `trajectory` can take the event for a state. */
    readonly distance: number;
    readonly breeze: number;
    readonly landing: Landing;
  }
  | { readonly type: "missed" }
  | { readonly type: "wobbled"; readonly index: number }
  | {
    readonly type: "knocked-off";
    readonly index: number;
    readonly by: "hit" | "second-wobble";
  }
  | { readonly type: "bonus-ball"; readonly coconuts: readonly Coconut[] }
  | {
    readonly type: "round-started";
    readonly round: number;
    readonly distance: number;
    readonly coconuts: readonly Coconut[];
  }
  | GameEvent;

/**
 * Why a Coconut Shy move is refused. `invalid-move` is anything but a pair given to
 * `play`. A power or an angle is invalid unless it is a number in its range.
 */
export type ShyReason =
  | "game-over"
  | "invalid-move"
  | "invalid-power"
  | "invalid-angle";

/** What a throw gives. An accepted one also says where the ball landed. */
export type ShyResult =
  | (Accepted<ShyState, ShyEvent> & { readonly landing: Landing })
  | Refusal<ShyState, ShyReason>;

/** Coconut Shy, as `getGame` gives it. */
export interface ShyGame extends
  FullGame<
    ShyState,
    ShyMove,
    ShyEvent,
    ShyReason,
    OwnShyLevel,
    ShyLevelOptions,
    ShyGenerateOptions
  > {
  /** Starts a level from `createLevel` or `generateLevel`, with the player's `best` so far. */
  start(level: OwnShyLevel, options?: ShyOptions): ShyState;
}
