// The types of `FeteProfile`. The npm package ships this file as its declarations.
import type { GameId } from "@village-fete/games";
import type {
  FeteRefusedText,
  FeteResult,
} from "./_shared/progress/status_types.ts";

export type { FeteRefusedText };

/** What a reader has done on one puzzle. */
export interface FetePuzzle {
  /** The game's ID, which is also its tag. */
  readonly game: GameId;
  /** The puzzle's date, if it is a day's. */
  readonly day: string | null;
  /** The puzzle's grade, if it has one. */
  readonly grade: number | null;
  /** Whether it is a day's puzzle that was begun in time for the streak. */
  readonly onTime: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  /** How many hints have been shown on it. */
  readonly hints: number;
  /** Whether the solver has been watched on it. */
  readonly solver: boolean;
  /** The first finished game, or `null`. */
  readonly result: Omit<FeteResult, "code"> | null;
  /** All of this, with the moves, as a text for `merge` or the `progress` attribute. */
  readonly progress: string;
}

/** The date, and how the reader's streak stands on it. */
export interface FeteToday {
  /** Such as `"2026-12-25"`. */
  readonly day: string;
  /** When the next day's puzzles open, in milliseconds since 1970. */
  readonly endsAt: number;
  /** Days in a row with a finished puzzle that was begun in time. An unplayed today does not break it until the day is over. */
  readonly streak: number;
  /** The longest streak that there has been. */
  readonly bestStreak: number;
}

/** What a merge did. */
export interface FeteMerge {
  /** How many puzzles changed. */
  readonly changed: number;
  /** The bad texts. All the others were merged. */
  readonly refused: readonly FeteRefusedText[];
}

/** One reader's games. It fires `change` whenever `puzzles()` would differ. */
export interface FeteHistory extends EventTarget {
  /** Each of the reader's own puzzles, the last played first. */
  puzzles(): readonly FetePuzzle[];
  /** The date in a time zone, or else in the reader's own, and their streak. */
  today(timeZone?: string): FeteToday;
  /** Merges progress texts, of any game and any profile, with what is here. */
  merge(texts: string | readonly (string | null)[] | null): FeteMerge;
  /** Removes this profile's games, best score and settings from this browser. */
  erase(): void;
}

/** The type of the `FeteProfile` class, for pages that use the scripts' global. */
export interface FeteProfileClass {
  /** The games of one `profile`, or else the guest's. Where there is no `document`, storage is always off. */
  new (
    name?: string | number | null,
    options?: { readonly storage?: "on" | "off" },
  ): FeteHistory;
}
