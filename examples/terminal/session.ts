// What the terminal says to each line. It knows the games only as a `Game`.
import {
  type AnyMove,
  type AnyState,
  type GameId,
  GAMES,
} from "@village-fete/games";
import { titleOf } from "../titles.ts";

/** What can be typed besides a move. */
export const COMMANDS = "Commands: hint, restart, save, help, quit.";

/** A game with no entry here is still playable, from the example move. */
const HOW_TO_PLAY: Partial<Record<GameId, string>> = {
  "milk-churns":
    "Leave the target amount in any churn. A move is the churn to pour from, then the churn to pour into.",
  "mill-race":
    "Join the sluice S to the wheel W. A move is the column, then the row, of a tile to turn clockwise.",
  "cheese-rolling":
    "You are R. Meet the cheese O on its path o, and keep off the tussocks ^. A move is left, right, down or stay.",
  "coconut-shy":
    "Knock the coconuts off. A move is a power from 0 to 100, then an angle from -12 (left) to 12 (right).",
};

/** The state after a line, and what to print. */
export interface Reply {
  readonly state: AnyState;
  readonly text: string;
}

/** The first thing to print. */
export function greet(state: AnyState): string {
  return `${titleOf(state.game)}\n${instructions(state)}\n\n${
    picture(state)
  }\n`;
}

/** How to come back to a game. */
export function resumeLine(state: AnyState): string {
  return `To resume: deno task play --code ${GAMES[state.game].save(state)}`;
}

/** Answers one line, or gives `undefined` if the player quits. */
export function respond(state: AnyState, line: string): Reply | undefined {
  const game = GAMES[state.game];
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
    case "hint": {
      const move = game.hint(state);
      return {
        state,
        text: move === null
          ? "No move helps now. Try: restart"
          : `Try: ${writeMove(move)}`,
      };
    }
  }
  const result = typed === "restart"
    ? game.restart(state)
    : game.play(state, readMove(typed));
  if (!result.ok) {
    return { state, text: `${result.message} Try again, or type help.` };
  }
  const happened = result.events.map(({ type }) => type.replaceAll("-", " "))
    .join(", ");
  return {
    state: result.state,
    text: `${typed}: ${happened}\n${picture(result.state)}`,
  };
}

function instructions(state: AnyState): string {
  const game = GAMES[state.game];
  const example = writeMove(game.legalMoves(game.restart(state).state)[0]!);
  return [HOW_TO_PLAY[state.game], `For example: ${example}`, COMMANDS].filter(
    Boolean,
  ).join("\n");
}

function picture(state: AnyState): string {
  return [GAMES[state.game].toText(state), state.outcome].filter(Boolean).join(
    "\n",
  );
}

function writeMove(move: AnyMove): string {
  return [move].flat().join(" ");
}

/** Several words are a list. The rules refuse whatever is no move, and say why. */
function readMove(typed: string): AnyMove {
  const words = (typed.match(/[^\s,()[\]]+/g) ?? [typed])
    .map((word) => /^[-+]?\d*\.?\d+$/.test(word) ? Number(word) : word);
  return (words.length === 1 ? words[0] : words) as AnyMove;
}
