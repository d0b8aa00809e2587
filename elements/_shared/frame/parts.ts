// The parts of a frame that its stage and tools work with.
import type { Status } from "@village-fete/games";
import type { Session } from "../progress/session.ts";
import type { Phrasebook } from "../words/phrasebook.ts";
import type { Host } from "./host.ts";
import type { CommonWords, Stall, View } from "./types.ts";

export interface FrameBase<State extends Status> {
  readonly stall: Stall<State>;
  readonly session: Session<State>;
  readonly words: Phrasebook<CommonWords<State>>;
  readonly host: Host;
  readonly view: View<State>;
  readonly isReadonly: boolean;
}
