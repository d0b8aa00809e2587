// Saving, loading and verifying, for any game. A code's body is
// `<puzzle fields>-m<log>[-<extra fields>]`, and loading is a replay of that log.
import { checkState, show } from "./checks.ts";
import { fail, seal, unseal } from "./envelope.ts";
import { type MoveFormat, readLog } from "./log.ts";
import type { GameId, Loaded, Result, Status } from "./types.ts";

/** One part of a puzzle: text, or a whole number that is not negative. */
export type Field = string | number;

type Logged = Status & { readonly log: string };

/** All that a game supplies to get codes. */
export interface Codec<State extends Logged, Move> {
  readonly id: GameId;
  readonly moves: MoveFormat<Move>;
  /** The fields that say which puzzle this is. */
  puzzle(state: State): Field[];
  /** Fields that a save keeps, but that are no part of the puzzle. */
  extras?(state: State): Field[];
  /** Starts the game that the fields state, puzzle first. They are a stranger's: check them and throw. */
  start(fields: Field[]): State;
  play(state: State, move: Move): Result<State>;
  restart(state: State): Result<State>;
}

function writeField(field: Field): string {
  if (typeof field === "number") return `${field}`;
  return "t" + field.replace(
    /[^a-zA-Y\d]/g,
    (unit) => "Z" + unit.charCodeAt(0).toString(16).padStart(4, "0"),
  );
}

function readField(part: string): Field {
  if (part[0] !== "t") return Number(part);
  return part.slice(1).replace(
    /Z(.{4})/g,
    (_, hex) => String.fromCharCode(parseInt(hex, 16)),
  );
}

function writeBody(puzzle: Field[], log: string, extras: Field[] = []): string {
  return [...puzzle.map(writeField), `m${log}`, ...extras.map(writeField)].join(
    "-",
  );
}

/** Writes a save code. */
export function saveWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  state: State,
): string {
  checkState(codec.id, state);
  return seal(
    codec.id,
    writeBody(codec.puzzle(state), state.log, codec.extras?.(state)),
  );
}

/** Writes the code of the puzzle alone. */
export function puzzleCodeWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  state: State,
): string {
  checkState(codec.id, state);
  return seal(codec.id, writeBody(codec.puzzle(state), ""));
}

/** Reads a save code. Given a `puzzle`, accepts only a game of it, and replays onto its start. */
export function loadWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  code: unknown,
  puzzle?: State,
): Loaded<State> {
  const envelope = unseal(code);
  if (!envelope.ok) return envelope;
  const { game, body } = envelope;
  if (game !== codec.id) {
    return fail(
      "wrong-game",
      `The code is for ${show(game)}, not "${codec.id}".`,
    );
  }
  if (puzzle && !body.startsWith(writeBody(codec.puzzle(puzzle), ""))) {
    return fail("wrong-puzzle", "The code is for a different puzzle.");
  }

  const log = /-m([a-z\d]*)/.exec(body)?.[1] ?? "";
  let state: State;
  try {
    state = codec.start(body.replace(`-m${log}`, "").split("-").map(readField));
  } catch (error) {
    return fail(
      "malformed",
      `The code's puzzle is impossible. ${(error as Error).message}.`,
    );
  }
  // A game has one spelling, so that equal games have equal codes.
  const respelt = writeBody(codec.puzzle(state), log, codec.extras?.(state));
  if (respelt !== body || log.length % codec.moves.width) {
    return fail(
      "malformed",
      "The code has a part that is missing, extra or misspelt.",
    );
  }

  // A puzzle with no moves is its own start, and need not be generated again.
  if (puzzle) state = puzzle.log ? codec.restart(puzzle).state : puzzle;
  for (const [index, move] of readLog(codec.moves, log).entries()) {
    const result = codec.play(state, move);
    if (!result.ok) {
      const message = `Move ${index + 1} of the code is illegal. ` +
        result.message;
      return {
        ...fail("illegal-move", message),
        index,
        refusal: result.reason,
      };
    }
    state = result.state;
  }
  return puzzle && !state.over
    ? fail("unfinished", "The game is not finished.")
    : { ok: true, state };
}

/** Accepts a code only if it is a finished game of the puzzle. */
export function verifyWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  puzzle: State,
  code: unknown,
): Loaded<State> {
  checkState(codec.id, puzzle);
  return loadWith(codec, code, puzzle);
}
