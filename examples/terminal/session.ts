// What the terminal says to each line. All that it says of a game comes from that game.
import { type AnyState, getGame, milkChurns } from "@village-fete/games";
import { titleOf } from "../titles.ts";
import { countParts, readMove, writeMove } from "./moves.ts";
import { reviewText } from "./review.ts";

/** What can be typed besides a move. */
export const COMMANDS =
  "Commands: hint, review, undo (in Milk Churns), restart, save, help, quit.";

const LONGEST_QUOTE = 40;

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
    case "exit":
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
    case "undo":
      return undo(state);
    default:
      return play(state, typed);
  }
}

function undo(before: AnyState): Reply {
  if (before.game !== milkChurns.ID) {
    const text = `${titleOf(before.game)} has no undo. Try: restart`;
    return { state: before, text };
  }
  const result = milkChurns.undo(before);
  const text = result.ok ? position(result.state) : result.message;
  return { state: result.state, text };
}

function play(before: AnyState, typed: string): Reply {
  const game = getGame(before.game);
  const move = readMove(typed);
  const told = game.narrate(before, move);
  const { ok, state } = game.play(before, move);
  if (!ok) {
    const why = wrongShape(before, typed) ?? told;
    return { state, text: `${why} Try again, or type help.` };
  }
  if (!state.over) return { state, text: `${told}\n${position(state)}` };
  return {
    state,
    text: `${
      game.toText(state)
    }\n${told}\nType review to see what each move cost.`,
  };
}

/** The rules would answer a line of too few or too many words in a programmer's terms. */
function wrongShape(state: AnyState, typed: string): string | undefined {
  const [example] = getGame(state.game).legalMoves(state);
  if (!example || countParts(example) === countParts(readMove(typed))) return;
  const quoted = JSON.stringify(typed.slice(0, LONGEST_QUOTE));
  return `Type a command or one move, such as "${
    writeMove(example)
  }", not ${quoted}.`;
}

function instructions(state: AnyState): string {
  return `${getGame(state.game).RULES}\n\n${COMMANDS}`;
}

function position(state: AnyState): string {
  const game = getGame(state.game);
  return `${game.toText(state)}\n${game.describe(state)}`;
}
