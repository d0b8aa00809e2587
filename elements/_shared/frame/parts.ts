// The parts of a frame that its tools work with.
import type { Status } from "@village-fete/games";
import type { Session } from "../progress/session.ts";
import type { Host } from "./host.ts";
import type { Stage } from "./stage.ts";
import type { Stall, View } from "./types.ts";

export interface FrameParts<State extends Status> {
  readonly stall: Stall<State>;
  readonly session: Session<State>;
  readonly host: Host;
  readonly view: View<State>;
  readonly stage: Stage<State>;
  readonly isReadonly: boolean;
}
