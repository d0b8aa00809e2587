// The sentences that every game says alike.
import { MAX_MOVES } from "./limits.ts";
import { show } from "./show.ts";
import type { Result, Status } from "./types.ts";

/** The refusal of a move after the end. */
export const GAME_OVER = "The game is over. Restart to play again.";

/** The loss line at the move limit. */
export function outOfMoves(moveName: string): string {
  return `The game is lost at the limit of ${count(MAX_MOVES, moveName)}.`;
}

/** The refusal of a move that is not of the right shape, such as `[x, y]`. */
export function notAMove(shape: string, move: unknown): string {
  return `A move is ${shape}, not ${show(move)}.`;
}

/** The refusal of a part of a move that is no number, such as the text of a form field. */
export function numberNeeded(part: string, value: unknown): string {
  const given = typeof value === "string"
    ? `the text ${show(value)}`
    : show(value);
  return `A number is needed for the ${part}, not ${given}.`;
}

/** A number with its noun: "1 pour", "2 pours". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A list in words: "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Joins the sentences that there are. */
export function paragraph(
  ...sentences: (string | false | null | undefined)[]
): string {
  return sentences.filter(Boolean).join(" ");
}

/** What a move did, as the game tells its events and then the ending; or why it was refused. */
export function narration<State extends Status, Event>(
  result: Result<State, Event>,
  tell: (events: Event[], after: State) => string,
): string {
  if (!result.ok) return result.message;
  return paragraph(tell(result.events, result.state), result.state.outcome);
}
