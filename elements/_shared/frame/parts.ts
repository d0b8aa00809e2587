// The parts of a frame that its stage and tools work with.
import type { Status } from "@village-fete/games";
import type { Session } from "../progress/session.ts";
import type { Phrasebook } from "../words/phrasebook.ts";
import type { GameUi } from "./ui.ts";
import type { CommonWords, GameDefinition, View } from "./types.ts";

export interface FrameBase<State extends Status> {
  readonly definition: GameDefinition<State>;
  readonly session: Session<State>;
  readonly words: Phrasebook<CommonWords<State>>;
  readonly ui: GameUi;
  readonly view: View<State>;
  readonly isReadonly: boolean;
}
