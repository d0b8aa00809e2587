// A state's moves are one string, with a fixed number of characters for each.
// Engines append to a string in constant time, where a copied array would make a
// long game quadratic and a linked list would overflow `structuredClone`.

/** How a game's moves are read from its log, which may hold only `a-z` and `0-9`. */
export interface MoveFormat<Move> {
  /** The characters in each move. */
  readonly width: number;
  /** Reads one move. Nonsense must give a move that the rules refuse. */
  read(text: string): Move;
}

/** Lists the moves in a log. */
export function readLog<Move>(format: MoveFormat<Move>, log: string): Move[] {
  const moves: Move[] = [];
  for (let at = 0; at < log.length; at += format.width) {
    moves.push(format.read(log.slice(at, at + format.width)));
  }
  return moves;
}

/** A pair of numbers from 0 to 9, written as two digits. */
export const DIGIT_PAIRS: MoveFormat<readonly [number, number]> = {
  width: 2,
  read: (text) => [+text[0]!, +text[1]!],
};
