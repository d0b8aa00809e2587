// How play changes a record. Each function gives a new record, and stores nothing.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { hash } from "../../../_shared/hash.ts";
import { canStillCount, dayAt } from "./days.ts";
import { dayOf } from "./graded.ts";
import { continues, isBegun, isSame, logOf } from "./logs.ts";
import { attemptIn, type GameRecord, helpIn, recordOf } from "./record.ts";
import { covers, highest, type Try } from "./tries.ts";

/** The record once the try in play has gone on to a position, or back to one. */
export function movedTo<State extends Status>(
  record: GameRecord<State>,
  game: State,
  now: number,
): GameRecord<State> {
  const { tries, graded } = record;
  const { number, undos } = tries[0]!;
  const moved = game.over ? { game, number, undos: 0, help: helpIn(record) } : {
    game,
    number,
    undos: continues(game, record.game)
      ? undos
      : highest(tries.map(({ undos }) => undos)) + 1,
  };
  const begunOn = record.begunOn ?? dateToCountFor(dayOf(graded), now);
  return withInPlay({ ...record, begunOn }, moved, tries.slice(1), now);
}

/** The record with another unfinished try in play, or with a new one. */
export function switchedTo<State extends Status>(
  record: GameRecord<State>,
  game: State,
  now: number,
): GameRecord<State> {
  if (isSame(game, record.game)) return record;
  const begun = record.tries.filter((it) => isBegun(it.game));
  const number = attemptIn(record) + Number(isBegun(record.game));
  const chosen = begun.find((it) => isSame(it.game, game)) ??
    { game, number, undos: 0 };
  return withInPlay(record, chosen, begun.filter((it) => it !== chosen), now);
}

/** The record without one of its unfinished games. */
export function without<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
  unwanted: State,
  now: number,
): GameRecord<State> {
  const rest = isSame(record.game, unwanted)
    ? switchedTo(record, rules.restart(unwanted).state, now)
    : record;
  const tries = rest.tries.filter(({ game }) => !isSame(game, unwanted));
  return recordOf({ ...rest, tries });
}

/** The same hint again is no more help. */
export function hintedAt<State extends Status>(
  record: GameRecord<State>,
  position: State,
): GameRecord<State> {
  const hinted = new Set(record.hinted).add(hash(logOf(position)));
  return { ...record, hinted: [...hinted].sort() };
}

function withInPlay<State extends Status>(
  record: GameRecord<State>,
  inPlay: Omit<Try<State>, "at">,
  others: readonly Try<State>[],
  now: number,
): GameRecord<State> {
  // Later than all that is known, whatever this device's clock or another's says.
  const at = Math.max(now, highest(record.tries.map(({ at }) => at)) + 1);
  const latest = { ...inPlay, at };
  // Otherwise it would be taken for an earlier moment of another device's try.
  if (others.some((other) => covers(other, latest))) {
    latest.number = attemptIn(record) + 1;
  }
  return recordOf({ ...record, tries: [latest, ...others] });
}

function dateToCountFor(
  day: string | undefined,
  now: number,
): string | undefined {
  if (day === undefined) return undefined;
  return day < dayAt(now) && canStillCount(day, now) ? day : dayAt(now);
}
