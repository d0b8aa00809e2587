import type { GameEvent, Result, Status } from "../_shared/types.ts";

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

/** A Cheese Rolling level. */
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

/** A position in Cheese Rolling. Its `score` is the rows left at the catch, or 0 without one. */
export interface HillState extends Status {
  /** Which game this is a state of. */
  readonly game: "cheese-rolling";
  /** The seed, normalised. */
  readonly seed: string;
  /** The level, from 1. */
  readonly level: number;
  /** The hill. */
  readonly hill: Hill;
  /** Where the runner is. */
  readonly runner: Square;
  /** Where the cheese is. After a loss its row is one past the bottom. */
  readonly cheese: Square;
  /** The runner's row less the cheese's. Below 0 the game cannot be won. */
  readonly lead: number;
  /** The ticks played. */
  readonly tick: number;
  /** The times that the runner has tripped. */
  readonly trips: number;
  /** The ticks that the runner has still to miss. */
  readonly trippedFor: number;
  /** The ticks until the cheese passes the bottom: `hill.rows` less its row. */
  readonly rowsLeft: number;
  /** The moves so far, packed. Read them with `history`. */
  readonly log: string;
}

/** What can happen in Cheese Rolling. */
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
