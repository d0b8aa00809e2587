import type { Accepted, GameEvent, Refusal, Status } from "../_shared/types.ts";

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

/** What `start` takes besides the seed. */
export interface ShyOptions {
  /** The player's best total in earlier games. By default, 0. */
  readonly best?: number | undefined;
}

/** A position in Coconut Shy. Its `score` is the coconuts down. */
export interface ShyState extends Status {
  /** Which game this is a state of. */
  readonly game: "coconut-shy";
  /** The seed, normalised. */
  readonly seed: string;
  /** The round, from 1 to 3. */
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

/** What can happen in Coconut Shy. An `index` is a place in `coconuts`. */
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

/** Why a Coconut Shy move is refused. */
export type ShyReason =
  | "game-over"
  | "invalid-move"
  | "invalid-power"
  | "invalid-angle";

/** What a throw gives. An accepted one also says where the ball landed. */
export type ShyResult =
  | (Accepted<ShyState, ShyEvent> & { readonly landing: Landing })
  | Refusal<ShyState, ShyReason>;
