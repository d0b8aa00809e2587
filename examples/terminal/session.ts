// What the terminal says to each line. All that it says of a game comes from that game.
import { type AnyMove, type AnyState, getGame } from "@village-fete/games";
import { titleOf } from "../titles.ts";
import { readMove, writeMove } from "./moves.ts";
import { reviewText } from "./review.ts";

/** What can be typed besides a move. */
export const COMMANDS = "Commands: hint, review, restart, save, help, quit.";

/** The state after a line, and what to print. */
export interface Reply {
  readonly state: AnyState;
  readonly text: string;
}

/** The first thing to print. */
export function greet(state: AnyState): string {
  return `${titleOf(state.game)}\n\n${instructions(state)}\n\n${
    position(state)
  }\n`;
}

/** How to come back to a game. */
export function resumeLine(state: AnyState): string {
  return `To resume: deno task play --code ${getGame(state.game).save(state)}`;
}

/** Answers one line, or gives `undefined` if the player quits. */
export function respond(state: AnyState, line: string): Reply | undefined {
  const game = getGame(state.game);
  const typed = line.trim().toLowerCase();
  switch (typed) {
    case "":
      return { state, text: "" };
    case "quit":
      return undefined;
    case "help":
      return { state, text: instructions(state) };
    case "save":
      return { state, text: game.save(state) };
    case "review":
      return { state, text: reviewText(state) };
    case "hint": {
      const move = game.hint(state);
      return {
        state,
        text: move === null
          ? "No move helps now. Try: restart"
          : `Try: ${writeMove(move)}`,
      };
    }
    case "restart": {
      const fresh = game.restart(state).state;
      return { state: fresh, text: position(fresh) };
    }
    default:
      return play(state, readMove(typed));
  }
}

function play(before: AnyState, move: AnyMove): Reply {
  const game = getGame(before.game);
  const told = game.narrate(before, move);
  const { ok, state } = game.play(before, move);
  if (!ok) return { state, text: `${told} Try again, or type help.` };
  if (!state.over) return { state, text: `${told}\n${position(state)}` };
  return {
    state,
    text: `${
      game.toText(state)
    }\n${told}\nType review to see what each move cost.`,
  };
}

function instructions(state: AnyState): string {
  return `${getGame(state.game).RULES}\n\n${COMMANDS}`;
}

function position(state: AnyState): string {
  const game = getGame(state.game);
  return `${game.toText(state)}\n${game.describe(state)}`;
}
