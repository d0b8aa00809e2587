import type { FullGame, GameEvent, Result, Status } from "../_shared/types.ts";

/** What the runner does for one tick. `left` lowers the lane. */
export type HillMove = "left" | "right" | "down" | "stay";

/** A place on the hill, counted from 0 at the top left. */
export interface Square {
  /** Across the hill. */
  readonly lane: number;
  /** Down the hill. */
  readonly row: number;
}

/** A hill, and the way that the cheese rolls down it. */
export interface Hill {
  /** The number of lanes. */
  readonly lanes: number;
  /** The number of rows. */
  readonly rows: number;
  /** The squares that trip the runner, row by row. */
  readonly tussocks: readonly Square[];
  /** The cheese's lane on each row. */
  readonly path: readonly number[];
  /** The ticks that a trip makes the runner miss. */
  readonly tripTicks: number;
}

/** The shape and pace of a classic Cheese Rolling level. */
export interface HillLevel {
  /** The number of lanes. */
  readonly lanes: number;
  /** The number of rows. */
  readonly rows: number;
  /** The row that the runner starts on. */
  readonly headStart: number;
  /** The ticks that a trip makes the runner miss. */
  readonly tripTicks: number;
  /** A suggested length of a tick in real time. The rules never read it. */
  readonly tickMs: number;
}

/**
 * What `createLevel` takes: a hill of up to 32 lanes, 200 rows and 9 trip ticks, on
 * which the cheese moves at most a lane a row.
 */
export interface HillLevelOptions extends Hill {
  /** Where the runner starts, below row 0. */
  readonly runner: Square;
  /** A suggested length of a tick in real time. The rules never read it. */
  readonly tickMs?: number | undefined;
}

/** A Cheese Rolling level, from `createLevel` or `generateLevel`. */
export interface OwnHillLevel extends Hill {
  /** Where the runner starts. */
  readonly runner: Square;
  /** A suggested length of a tick in real time. The rules never read it. */
  readonly tickMs?: number;
}

/** What `generateLevel` takes. */
export interface HillGenerateOptions {
  /** The number of lanes, from 2 to 32. By default, 10. */
  readonly lanes?: number | undefined;
  /** The number of rows, from 4 to 200. By default, 30. */
  readonly rows?: number | undefined;
  /** The row that the runner starts on. By default half of the lanes, but no more than a fifth of the rows. */
  readonly headStart?: number | undefined;
  /** The ticks that a trip makes the runner miss, from 1 to 9. By default, 2. */
  readonly tripTicks?: number | undefined;
  /** A suggested length of a tick in real time. By default, 500. */
  readonly tickMs?: number | undefined;
}

/** A position in Cheese Rolling. Its `score` is the rows left at the catch, or 0 without one. */
export interface HillState extends Status {
  /** Which game this is a state of. */
  readonly game: "cheese-rolling";
  /** The seed, normalised. On an own level it is `""`. */
  readonly seed: string;
  /** The level, from 1. An own level is level 1. */
  readonly level: number;
  /** On an own level only: where the runner started. */
  readonly firstRunner?: Square;
  /** On an own level that suggests one: the length of a tick. A classic level's is in `LEVELS`. */
  readonly tickMs?: number;
  /** The hill. */
  readonly hill: Hill;
  /** Where the runner is. */
  readonly runner: Square;
  /** Where the cheese is. After a loss its row is one past the bottom. */
  readonly cheese: Square;
  /** The runner's row minus the cheese's. Below 0 the game cannot be won. */
  readonly lead: number;
  /** The ticks played. */
  readonly tick: number;
  /** The times that the runner has tripped. */
  readonly trips: number;
  /** The ticks that the runner has still to miss. */
  readonly trippedFor: number;
  /** The ticks until the cheese passes the bottom: `hill.rows` minus its row. */
  readonly rowsLeft: number;
  /** The moves so far, packed. Read them with `history`. */
  readonly log: string;
}

/** What can happen in Cheese Rolling. `ran` is the runner's move, and `rolled` is the cheese's, at every tick. */
export type HillEvent =
  | {
    readonly type: "ran" | "rolled";
    readonly from: Square;
    readonly to: Square;
  }
  | {
    /** The runner has just tripped, or has missed a tick because of it. */
    readonly type: "tripped" | "missed-tick";
    readonly at: Square;
    /** The ticks still to miss. */
    readonly trippedFor: number;
  }
  | { readonly type: "caught"; readonly at: Square }
  | GameEvent;

/** Why a Cheese Rolling move is refused. */
export type HillReason = "game-over" | "unknown-action" | "off-hill";

/** What a Cheese Rolling move gives. */
export type HillResult = Result<HillState, HillEvent, HillReason>;

/** Cheese Rolling, as `getGame` gives it. */
export type HillGame = FullGame<
  HillState,
  HillMove,
  HillEvent,
  HillReason,
  OwnHillLevel,
  HillLevelOptions,
  HillGenerateOptions
>;
