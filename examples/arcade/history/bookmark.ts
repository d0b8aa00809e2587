// Finds the puzzle to come back to: the last classic puzzle, or the last game that was left unfinished.
import {
  type GameRecord,
  type Label,
  logIn,
  playedAt,
  type Records,
  type SavedRecord,
  standingOf,
} from "../../../elements/for_arcade.ts";

/** The code of the classic puzzle that the player opened last. */
export function classicCode({ store }: Records, id: string): string {
  return String(store.readFields(`${id}:bookmark`).code);
}

export function bookmarkClassic(records: Records, { id, code }: Label): void {
  if (classicCode(records, id) === code) return;
  records.store.write(`${id}:bookmark`, JSON.stringify({ code }));
}

/** The keys of one game's records, even those that cannot be read. */
export function keysOf({ store }: Records, id: string): string[] {
  return store.keys().filter((key) => key.startsWith(`${id}:record:`));
}

/** One game's records that can be read, the last played first. */
export function recordsOf(records: Records, id: string): SavedRecord[] {
  return records.all(keysOf(records, id))
    .sort((one, other) => playedAt(other) - playedAt(one));
}

/** Whether opening a record would carry on with a game. */
export function isUnderWay(record: GameRecord): boolean {
  const { shown } = standingOf(record, record.tries);
  return shown !== undefined && !shown.finish && logIn(shown) !== "";
}

/** The player's own unfinished game that was played last. */
export function lastUnfinished(
  records: Records,
  id: string,
): SavedRecord | undefined {
  return recordsOf(records, id)
    .find((record) => record.owner === "player" && isUnderWay(record));
}
