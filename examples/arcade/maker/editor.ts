import type { Drafts } from "./drafts.ts";
import type { LevelInput, Verdict } from "./types.ts";

/** The part of the page that edits one game's levels. */
export interface Editor<Draft = unknown> {
  readonly drafts: Drafts<Draft>;
  /** A line of instructions, shown when there is no other message. */
  help(): string;
  /** The draft, as the options that the game's `createLevel` takes. */
  levelInput(draft: Draft): LevelInput;
  draw(draft: Draft): void;
  /** Marks the verdict in the editor. It is `undefined` while the draft is being checked. */
  showVerdict?(verdict: Verdict | undefined): void;
}
