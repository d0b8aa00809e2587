// The part of a game's rules that an element calls. Its script leaves out the rest.
import type { FullGame, Status } from "@village-fete/games";

export type Rules<
  State extends Status = Status,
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
