// The parts of a `Frame` that its helpers need, so that they do not import the class itself.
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
