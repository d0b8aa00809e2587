// Saving, loading and verifying, for any game. Loading is a replay of the code's log.
import {
  type Body,
  type Field,
  readBody,
  readFields,
  writeBody,
  writeFields,
} from "./body.ts";
import { checkState } from "./checks.ts";
import { failure, seal, unseal, type Version } from "./envelope.ts";
import { isBadInput } from "./errors.ts";
import { countMoves, type Logged, moveAt, type MoveFormat } from "./log.ts";
import { show } from "./show.ts";
import type { GameId, Loaded, LoadFailure, Result } from "./types.ts";

/** Which puzzle a game is, as its codes state it. */
export interface PuzzleFields {
  readonly version: Version;
  readonly fields: Field[];
}

/** All that a game supplies to get codes. */
export interface Codec<State extends Logged, Move> {
  readonly id: GameId;
  readonly moves: MoveFormat<Move>;
  puzzleFields(state: State): PuzzleFields;
  /** A number that a save keeps, but that is no part of the puzzle. */
  extra?(state: State): number;
  /** Starts the game that a code states. The fields are a stranger's: check them, and throw. */
  start(puzzle: PuzzleFields, extra: number): State;
  play(state: State, move: Move): Result<State>;
  restart(state: State): Result<State>;
  /**
   * For a game whose moves are costly: plays on through a log, to the state that
   * `play` would reach. It may stop anywhere, but must leave the last move unplayed.
   */
  skipAhead?(state: State, log: string): State;
}

/** A code of the right game, taken apart. */
interface Parsed extends Body {
  readonly ok: true;
  readonly version: Version;
}

/** Writes a save code. */
export function saveWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  state: State,
): string {
  checkState(codec.id, state);
  return write(codec, state, state.log, codec.extra?.(state) ?? 0);
}

/** Writes the code of the puzzle alone. */
export function puzzleCodeWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  state: State,
): string {
  checkState(codec.id, state);
  return write(codec, state, "", 0);
}

/** Starts the puzzle that a code states, and replays its moves. */
export function loadWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  code: unknown,
): Loaded<State> {
  const parsed = parse(codec, code);
  if (!parsed.ok) return parsed;
  const started = startStated(codec, parsed);
  return started.ok ? replay(codec, started.state, parsed.log) : started;
}

/** Replays a code's moves onto the caller's own puzzle, and accepts only a finished game. */
export function verifyWith<State extends Logged, Move>(
  codec: Codec<State, Move>,
  puzzle: State,
  code: unknown,
): Loaded<State> {
  checkState(codec.id, puzzle);
  const parsed = parse(codec, code);
  if (!parsed.ok) return parsed;
  if (!statesPuzzleOf(codec, parsed, puzzle)) {
    return failure("wrong-puzzle", "The code is for a different puzzle.");
  }
  // A puzzle with no moves is its own start, and need not be generated again.
  const fresh = puzzle.log === "" ? puzzle : codec.restart(puzzle).state;
  const replayed = replay(codec, fresh, parsed.log);
  if (!replayed.ok || replayed.state.over) return replayed;
  return failure("unfinished", "The game is not finished.");
}

function write<State extends Logged, Move>(
  codec: Codec<State, Move>,
  state: State,
  log: string,
  extra: number,
): string {
  const { version, fields } = codec.puzzleFields(state);
  return seal(
    codec.id,
    version,
    writeBody({ puzzle: writeFields(fields), log, extra }),
  );
}

function parse<State extends Logged, Move>(
  codec: Codec<State, Move>,
  code: unknown,
): Parsed | LoadFailure {
  const envelope = unseal(code);
  if (!envelope.ok) return envelope;
  if (envelope.game !== codec.id) {
    return failure(
      "wrong-game",
      `The code is for ${show(envelope.game)}, not "${codec.id}".`,
    );
  }
  const body = readBody(envelope.body);
  if (!body) return misspeltFailure();
  const hasWholeMoves = Number.isInteger(countMoves(codec.moves, body.log));
  const hasStrayExtra = body.extra !== 0 && !codec.extra;
  if (!hasWholeMoves || hasStrayExtra) return misspeltFailure();
  return { ok: true, version: envelope.version, ...body };
}

function startStated<State extends Logged, Move>(
  codec: Codec<State, Move>,
  parsed: Parsed,
): Loaded<State> {
  const { version, puzzle, extra } = parsed;
  let state: State;
  try {
    state = codec.start({ version, fields: readFields(puzzle) }, extra);
  } catch (error) {
    if (!isBadInput(error)) throw error;
    return failure(
      "malformed",
      `The code's puzzle is impossible. ${error.message}.`,
    );
  }
  // A game has one spelling, so that equal games have equal codes.
  return statesPuzzleOf(codec, parsed, state)
    ? { ok: true, state }
    : misspeltFailure();
}

function statesPuzzleOf<State extends Logged, Move>(
  codec: Codec<State, Move>,
  parsed: Parsed,
  state: State,
): boolean {
  const { version, fields } = codec.puzzleFields(state);
  return parsed.version === version && parsed.puzzle === writeFields(fields);
}

/** Reads each move only as it is played, so that padding after an illegal one costs nothing. */
function replay<State extends Logged, Move>(
  codec: Codec<State, Move>,
  fresh: State,
  log: string,
): Loaded<State> {
  let state = fresh;
  while (state.log.length < log.length) {
    state = codec.skipAhead?.(state, log) ?? state;
    const index = countMoves(codec.moves, state.log);
    const result = codec.play(state, moveAt(codec.moves, log, index));
    if (!result.ok) {
      const message = `Move ${index + 1} of the code is illegal. ` +
        result.message;
      return {
        ...failure("illegal-move", message),
        index,
        refusal: result.reason,
      };
    }
    state = result.state;
  }
  return { ok: true, state };
}

function misspeltFailure(): LoadFailure {
  return failure(
    "malformed",
    "The code has a part that is missing, extra or misspelt.",
  );
}
