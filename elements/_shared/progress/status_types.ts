// The types of `status`. The npm package ships this file, so it imports nothing.

/** The visitor's first finished game of a puzzle. */
export interface FeteResult {
  /** A perfect game has the best possible score, and had no help. */
  readonly verdict: "perfect" | "won" | "lost";
  /** The library's score. */
  readonly score: number;
  /** How many hints had been shown by its end. */
  readonly hints: number;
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
  /** The try in play, from 1. */
  readonly attempt: number;
  /** `null` until the visitor has finished this puzzle. */
  readonly result: FeteResult | null;
  /** All that they have done on it, as a text for the `progress` attribute, or `null` if nothing. */
  readonly progress: string | null;
}
