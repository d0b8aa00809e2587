// The types of `status`. The npm package ships this file, so it imports nothing.

/** The visitor's first finished game of a puzzle. */
export interface FeteResult {
  /** A perfect game has the best possible score, and had no help. */
  readonly verdict: "perfect" | "won" | "lost";
  /** The library's score. */
  readonly score: number;
  /** How many hints had been shown by its end. */
  readonly hints: number;
  /** Whether the solver had been watched by its end. */
  readonly solver: boolean;
  /** Its save code, for a server to `verify`. */
  readonly code: string;
}

/** An element's `status`, and the `detail` of `fete-status`. */
export interface FeteStatus {
  /** The puzzle's date, if it is a day's. */
  readonly day: string | null;
  /** The puzzle's grade, if it has one. */
  readonly grade: number | null;
  /** How many hints have been shown on this puzzle so far. */
  readonly hints: number;
  /** Whether the solver has been watched on this puzzle. */
  readonly solver: boolean;
  /** The number of the try in play, from 1. */
  readonly attempt: number;
  /** `null` until the visitor has finished this puzzle. */
  readonly result: FeteResult | null;
  /** All that they have done on it, as a text for the `progress` attribute, or `null` if nothing. */
  readonly progress: string | null;
}

/** A progress text that was not merged. */
export interface FeteRefusedText {
  /** The text, or all of them if there were too many. */
  readonly text: string;
  /** `wrong-game` is for a game that this script does not have. */
  readonly reason: "damaged" | "newer" | "wrong-game" | "too-many" | "too-long";
}
