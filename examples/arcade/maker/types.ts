// What the maker and each game's editor give each other.
import type { LoadFailure } from "@village-fete/games";
import type { ChurnsLevelOptions } from "@village-fete/games/milk-churns";
import type { RaceLevelOptions, RaceMove } from "@village-fete/games/mill-race";

/** A level to be judged. It is plain data, so that it can go to a worker. */
export type LevelInput =
  | { readonly game: "mill-race"; readonly options: RaceLevelOptions }
  | { readonly game: "milk-churns"; readonly options: ChurnsLevelOptions };

/** A level that can be played, or the reason that it cannot. */
export type Verdict =
  | {
    readonly ok: true;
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
  /** The ID of the box that is at fault. */
  readonly box?: string;
  /** A heading, when nothing is wrong and the message is only the next step. */
  readonly heading?: string;
}

/** What must be known of a game's drafts to keep them. */
export interface DraftKind<Draft> {
  readonly game: LevelInput["game"];
  /** What a first visit starts from. */
  example(): Draft;
  /** Whether something from storage has a draft's shape. It need not be a sound level. */
  isDraft(value: unknown): value is Draft;
  /** The level that a code begins from, in place of a draft. */
  fromCode(code: string, draft: Draft): LinkedDraft<Draft> | LoadFailure;
}

export interface LinkedDraft<Draft> {
  readonly ok: true;
  readonly draft: Draft;
  /** What was taken from the code, such as "level". */
  readonly noun: string;
}
