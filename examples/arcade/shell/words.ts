// Wording that more than one part of a page uses.
import type { GameState, Performer, Stall } from "./types.ts";

const WHO: Record<Performer, string> = {
  player: "You",
  friend: "The shared game was",
  solver: "The solver",
};

/** "1 move", or "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** How a finished game went, and whose it was. */
export function resultOf<State extends GameState>(
  stall: Stall<State>,
  state: State,
  performer: Performer,
): string {
  return `${WHO[performer]} ${state.phase}: ${stall.summary(state)}.`;
}
