// Works out what to store so that a backup's entries join those that are here.
import { type GameId, GAMES, getGame } from "@village-fete/games";
import {
  BEST_KEY,
  merged,
  recordPrefix,
  Records,
  SPARE,
  Store,
} from "../../../elements/for_arcade.ts";
import type { Entries } from "./backup_file.ts";

/** Makes one text of two, or gives nothing if either cannot be read. */
export type Merge = (ours: string, theirs: string) => string | undefined;

/** `mergeFor` is asked first, for keys that are a site's own. */
export function changesToRestore(
  store: Store,
  entries: Entries,
  mergeFor: (key: string) => Merge | undefined,
): Map<string, string> {
  const changes = new Map<string, string>();
  const read = (key: string): string | undefined =>
    changes.get(key) ?? store.read(key);

  function join(key: string, theirs: string): void {
    const ours = read(key);
    if (ours === theirs) return;
    if (ours === undefined) return void changes.set(key, theirs);
    // A version 1 key holds one game, so the other joins those set aside.
    if (Object.hasOwn(GAMES, key)) return join(`${key}:aside`, theirs);
    const text = (mergeFor(key) ?? usualMerge(key))(ours, theirs);
    if (text === undefined) join(key + SPARE, theirs);
    else if (text !== ours) changes.set(key, text);
  }

  for (const [key, text] of Object.entries(entries)) join(key, text);
  return changes;
}

function usualMerge(key: string): Merge {
  const game = Object.values(GAMES)
    .find(({ ID }) => key.startsWith(recordPrefix(ID)));
  if (game) return recordMerge(game.ID);
  if (key.endsWith(":aside") || key.endsWith(":imported")) return mergeLists;
  if (key === BEST_KEY) {
    return (ours, theirs) =>
      Number(theirs) > (Number(ours) || 0) ? theirs : ours;
  }
  // The rest are settings, and this device's own suit it best.
  return (ours) => ours;
}

function mergeLists(ours: string, theirs: string): string {
  return [...new Set(`${ours} ${theirs}`.split(" "))].join(" ");
}

function recordMerge(id: GameId): Merge {
  const rules = getGame(id);
  return (ourText, theirText) => {
    const records = new Records(rules, new Store());
    const keyOf = (name: string): string => recordPrefix(rules.ID) + name;
    records.store.write(keyOf("ours"), ourText);
    records.store.write(keyOf("theirs"), theirText);
    const [ours, theirs] = [records.read("ours"), records.read("theirs")];
    if (!ours || !theirs) return undefined;

    // With the fields of both that this page does not know.
    const fields = { ...records.fields("theirs"), ...records.fields("ours") };
    records.store.write(keyOf("ours"), JSON.stringify(fields));
    const record = merged(rules, ours, theirs);
    records.put(record, record.playedAt);
    return records.store.read(keyOf("ours"));
  };
}
