/** A game still unfinished after this many moves is lost, so that every game ends. */
export const MAX_MOVES = 100_000;

/** The most characters in a save code, as it is pasted. */
export const MAX_CODE_LENGTH = 1_000_000;
