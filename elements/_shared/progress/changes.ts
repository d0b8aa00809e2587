// Works out what a move, or a switch to another try, adds to a record.
import { canStillCount } from "./days.ts";
import { isBegun, isSame } from "./logs.ts";
import { newTry, type PlayedRecord } from "./played.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  type Addition,
  helpIn,
  isOwnDay,
  latestFirst,
  numberOf,
  timeAfter,
} from "./record.ts";
import type { GameState } from "./rules.ts";
import { trailTo } from "./tries.ts";

/** Records that the try on screen has reached `game`, by a move or an undo. */
export function moveTo(
  puzzle: Puzzle,
  record: PlayedRecord,
  game: GameState,
  now: number,
): Addition {
  const at = timeAfter(record, now);
  const { shown, tries, first, graded } = record;
  const moved = {
    ...tries.length > 0 ? shown : newTry(shown.game, at, 1),
    trail: trailTo(shown, game.log),
    at,
    knewResult: first !== undefined,
    finish: game.over
      ? { at, ...puzzle.judge(game), ...helpIn(record) }
      : undefined,
  };
  const onTime = isOwnDay(record) && canStillCount(graded!.seed, now);
  return { tries: [moved], onTime };
}

/** Puts in play the try that has reached `game`. If there is none, and `game` is the puzzle's start, it begins a new try. */
export function switchTo(
  { start }: Puzzle,
  record: PlayedRecord,
  game: GameState,
  now: number,
): Addition {
  const at = timeAfter(record, now);
  const { tries, first } = record;
  // A restart never goes back to an earlier try, even one whose moves were all undone.
  const found = latestFirst(tries).find((it) =>
    isSame(it.game, game) && (isBegun(game) || it.began === tries.at(-1)!.began)
  );
  if (!found && !isSame(game, start)) return {};
  const chosen = found ?? newTry(start, at, numberOf(record));
  return { tries: [{ ...chosen, at, knewResult: first !== undefined }] };
}
