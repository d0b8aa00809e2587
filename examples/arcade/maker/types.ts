// The types that the page, the editors and the worker share.
import type { LoadFailure } from "@village-fete/games";
import type { ChurnsLevelOptions } from "@village-fete/games/milk-churns";
import type { RaceLevelOptions, RaceMove } from "@village-fete/games/mill-race";

/** A level to check. It is plain data, so that it can be posted to a worker. */
export type LevelInput =
  | { readonly game: "mill-race"; readonly options: RaceLevelOptions }
  | { readonly game: "milk-churns"; readonly options: ChurnsLevelOptions };

/** A level that can be played, or the reason that it cannot. */
export type Verdict =
  | {
    readonly ok: true;
    readonly game: LevelInput["game"];
    readonly code: string;
    /** Such as "5 turns". */
    readonly par: string;
    /** A shortest solution. */
    readonly moves: readonly RaceMove[];
  }
  | Problem;

/** Why a level cannot be played yet. */
export interface Problem {
  readonly ok: false;
  readonly message: string;
  /** The ID of the text box that has the wrong value. */
  readonly box?: string;
  /** Given only if nothing is wrong, and the message just names the next step. */
  readonly heading?: string;
}

/** How to make, validate and import one game's drafts. */
export interface DraftKind<Draft> {
  readonly game: LevelInput["game"];
  /** The draft that a first visit starts with. */
  example(): Draft;
  /** Whether a stored value has the shape of a draft. It need not be a playable level. */
  isDraft(value: unknown): value is Draft;
  /** Replaces the level in a draft with the one that a save code starts from. */
  fromCode(code: string, draft: Draft): ImportResult<Draft>;
}

export type ImportResult<Draft> = LoadFailure | {
  readonly ok: true;
  readonly draft: Draft;
  /** What the message to the user calls it, such as "level". */
  readonly noun: string;
};
