// A record with its games replayed, and which of them is shown.
import { isBegun, isSame } from "./logs.ts";
import type { PlayedTry, Puzzle } from "./puzzle.ts";
import {
  finishedIn,
  latestFirst,
  type Result,
  resultOf,
  standingOf,
} from "./record.ts";
import type { SavedRecord } from "./records.ts";
import type { GameState } from "./rules.ts";

export interface PlayedRecord extends SavedRecord {
  readonly tries: readonly PlayedTry[];
  /** The try to show. Before the first move, it is one that has not been stored. */
  readonly shown: PlayedTry;
  /** The first game that the player finished. No later try replaces it. */
  readonly first: GameState | undefined;
  /** The first of their finished games with the highest score. */
  readonly best: GameState | undefined;
}

export function played(puzzle: Puzzle, record: SavedRecord): PlayedRecord {
  const tries = puzzle.replay(record);
  const graded = puzzle.label.graded ?? record.graded;
  const { first, best, shown } = standingOf({ ...record, graded }, tries);
  return {
    ...record,
    code: puzzle.label.code,
    graded,
    tries,
    shown: shown ?? newTry(puzzle.start, 0, 1),
    first: first?.game,
    best: best?.game,
  };
}

export function newTry(
  game: GameState,
  began: number,
  number: number,
): PlayedTry {
  return {
    began,
    number,
    trail: game.log,
    at: began,
    knewResult: false,
    game,
  };
}

/** The games that have been begun, each once, latest first. */
export function gamesIn({ tries }: PlayedRecord): GameState[] {
  const games = latestFirst(tries).map(({ game }) => game).filter(isBegun);
  return [...new Map(games.map((game) => [game.log, game])).values()];
}

/** How one of a record's finished games went. The same moves again are the same result. */
export function resultFor(record: PlayedRecord, game: GameState): Result {
  const attempt = finishedIn(record.tries).find((it) => isSame(it.game, game));
  if (attempt) return resultOf(record, attempt.finish);
  // The record was erased, or another was opened, while the last move was being animated.
  const verdict = game.phase === "won" ? "won" : "lost";
  return { verdict, score: game.score, hints: 0, solver: false };
}
