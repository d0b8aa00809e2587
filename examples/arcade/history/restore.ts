// Works out what to store so that a backup's entries join those that are here.
import { GAMES } from "@village-fete/games";
import {
  BEST_KEY,
  firstResultIn,
  higherBest,
  importStored,
  isRecordKey,
  type Join,
  joinTexts,
  readText,
  Records,
  SPARE,
  standingOf,
  Store,
} from "../../../elements/for_arcade.ts";
import type { Entries } from "./backup_file.ts";

/** What a restore does to the player's games. */
export interface Effects {
  /** How many puzzles are added or brought up to date. */
  puzzles: number;
  /** How many of them get another result than the one that is here. */
  changedResults: number;
  /** How many records are added as they are, since they cannot be read. */
  unreadable: number;
}

/** `joinFor` says how to merge the site's own keys, such as drafts. Any other key is merged in the usual way. */
export function planRestore(
  store: Store,
  entries: Entries,
  joinFor: (key: string) => Join | undefined,
): { changes: Map<string, string>; effects: Effects } {
  const changes = new Map<string, string>();
  const effects = { puzzles: 0, changedResults: 0, unreadable: 0 };

  function join(key: string, theirs: string): void {
    const ours = changes.get(key) ?? store.read(key);
    if (ours === theirs) return;
    const text = ours === undefined
      ? theirs
      : (joinFor(key) ?? usualJoin(key))(ours, theirs);
    if (text === undefined) return join(key + SPARE, theirs);
    if (text === ours) return;
    changes.set(key, text);
    if (!isRecordKey(key)) return;
    const result = ours && resultIn(ours);
    effects[readText(text) ? "puzzles" : "unreadable"]++;
    if (result && result !== resultIn(text)) effects.changedResults++;
  }

  const backup = upToDate(entries);
  for (const key of backup.keys()) join(key, backup.read(key)!);
  return { changes, effects };
}

/** Converts a backup's entries, since they may be in an older format. */
function upToDate(entries: Entries): Store {
  const records = new Records(new Store());
  const keys = Object.keys(entries);
  for (const key of keys) records.store.write(key, entries[key]!);
  for (const rules of Object.values(GAMES)) importStored(rules, records, keys);
  return records.store;
}

/** A string that identifies a record's first result, if it has one, for comparing with another. */
function resultIn(text: string): string | undefined {
  const record = readText(text)!;
  const { first } = standingOf(record, record.tries);
  return first && JSON.stringify([first.trail, firstResultIn(record)]);
}

function usualJoin(key: string): Join {
  if (isRecordKey(key)) return joinTexts;
  if (key === BEST_KEY) return higherBest;
  // The rest are settings, and this device's own suit it best.
  return (ours) => ours;
}
