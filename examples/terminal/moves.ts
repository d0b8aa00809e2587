// Moves as they are typed, in any game.
import type { AnyMove } from "@village-fete/games";

const WORD = /[^\s,()[\]]+/g;
const NUMBER = /^[-+]?(\d+(\.\d+)?|\.\d+)$/;

/** Writes a move as a player would type it. */
export function writeMove(move: AnyMove): string {
  return [move].flat().join(" ");
}

/** Several words are a list. The rules refuse whatever is no move, and say why. */
export function readMove(typed: string): AnyMove {
  const words = (typed.match(WORD) ?? [typed]).map((word) =>
    NUMBER.test(word) ? Number(word) : word
  );
  return (words.length === 1 ? words[0] : words) as AnyMove;
}

/** The words or numbers in a move. */
export function countParts(move: AnyMove): number {
  return [move].flat().length;
}
