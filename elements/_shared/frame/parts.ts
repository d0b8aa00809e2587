// The parts of a frame that its stage and tools work with.
import type { Session } from "../progress/session.ts";
import type { Phrasebook } from "../words/phrasebook.ts";
import type { CommonWords, GameDefinition, View } from "./types.ts";
import type { GameUi } from "./ui.ts";

export interface FrameBase {
  readonly definition: GameDefinition;
  readonly session: Session;
  readonly words: Phrasebook<CommonWords>;
  readonly ui: GameUi;
  readonly view: View;
  readonly isReadonly: boolean;
}
