// The shell: all that the four pages have in common.
import { arrive } from "./arrival.ts";
import { Session } from "./session.ts";
import { offerSharing } from "./share.ts";
import { offerSolver } from "./solver.ts";
import { offerTools } from "./toolbar.ts";
import type { GameState, Stall } from "./types.ts";

/** Runs a game on the page. */
export function openStall<State extends GameState, Move, Event>(
  stall: Stall<State, Move, Event>,
): void {
  const session = new Session<State>(stall);
  offerTools(session);
  offerSolver(session);
  offerSharing(session);
  arrive(session);
}
