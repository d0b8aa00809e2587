// Wording that more than one part of a page uses.
import { type Graded, nameOfGraded } from "./fete/graded.ts";
import type { GameState, Performer, Stall } from "./types.ts";

const WHO: Record<Performer, string> = {
  player: "You",
  friend: "The shared game was",
  practice: "In practice, you",
  solver: "The solver",
  review: "The game was",
};

/** "1 move", or "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Names a puzzle, with its day and grade if it has them. */
export function captionOf<State extends GameState>(
  stall: Stall<State>,
  state: State,
  graded: Graded | undefined,
): string {
  const caption = stall.caption(state);
  return graded ? `${nameOfGraded(graded)}\n${caption}` : caption;
}

/** How a finished game went, and whose it was. */
export function resultOf<State extends GameState>(
  stall: Stall<State>,
  state: State,
  performer: Performer,
): string {
  return `${WHO[performer]} ${state.phase}: ${stall.summary(state)}.`;
}
