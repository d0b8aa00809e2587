import type { Drafts } from "./drafts.ts";
import type { LevelInput, Verdict } from "./types.ts";

/** Where one game's levels are made. */
export interface Editor<Draft> {
  readonly drafts: Drafts<Draft>;
  /** A line on what to do, for when there is nothing else to say. */
  readonly help: string;
  /** What the library is to make of the draft. */
  levelInput(): LevelInput;
  /** Shows the draft. */
  draw(): void;
  /** Shows more of the verdict on the draft, or takes that away while there is none. */
  showVerdict?(verdict: Verdict | undefined): void;
}
