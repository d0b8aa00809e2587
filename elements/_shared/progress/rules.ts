// The part of a game's rules that an element calls. Its bundle leaves out the rest.
import type { FullGame, Status } from "@village-fete/games";

/** A position in any of the games. */
export interface GameState extends Status {
  /** Its moves, as a save code spells them. */
  readonly log: string;
  /** Every game's state has a seed, except that of Milk Churns. */
  readonly seed?: string;
}

export type Rules<
  State extends GameState = GameState,
  Move = unknown,
  Event = unknown,
> = Pick<
  FullGame<State, Move, Event>,
  | "ID"
  | "bestScore"
  | "create"
  | "hint"
  | "history"
  | "load"
  | "play"
  | "puzzleCode"
  | "restart"
  | "review"
  | "save"
  | "solve"
>;
