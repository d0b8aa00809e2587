// Works out what to store so that a backup's entries join those that are here.
import { type GameId, GAMES, getGame } from "@village-fete/games";
import {
  BEST_KEY,
  fieldsOf,
  higherBest,
  isBegun,
  isSame,
  isUntouched,
  type Join,
  joinRecords,
  readRecord,
  recordPrefix,
  SPARE,
  type Store,
} from "../../../elements/for_arcade.ts";
import type { Entries } from "./backup_file.ts";

/** What a restore does to the player's games. */
export interface Effects {
  /** How many puzzles are added or brought up to date. */
  readonly puzzles: number;
  /** How many of them get an earlier first result, in place of the one that is here. */
  readonly earlierResults: number;
  /** How many records are added as they are, since they cannot be read. */
  readonly unreadable: number;
}

const IDS = Object.keys(GAMES) as GameId[];

/** `joinFor` is asked first, for keys that are a site's own. */
export function changesToRestore(
  store: Store,
  entries: Entries,
  joinFor: (key: string) => Join | undefined,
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
    const text = (joinFor(key) ?? usualJoin(key))(ours, theirs);
    if (text === undefined) join(key + SPARE, theirs);
    else if (text !== ours) changes.set(key, text);
  }

  for (const [key, text] of Object.entries(entries)) join(key, text);
  return changes;
}

/** It compares the changes with the store, so ask before they are written. */
export function effectsOf(
  store: Store,
  changes: ReadonlyMap<string, string>,
): Effects {
  const puzzles = new Set(
    IDS.flatMap((id) => version1Added(id, store, changes)),
  );
  let [earlierResults, unreadable] = [0, 0];
  for (const [key, text] of changes) {
    const id = gameOfRecord(key);
    if (!id) continue;
    const [before, after] = [store.read(key), text]
      .map((text) => readRecord(getGame(id), key, fieldsOf(text)));
    if (!after) unreadable++;
    else if (!isUntouched(after)) puzzles.add(key);
    if (before?.first && !isSame(before.first, after!.first!)) earlierResults++;
  }
  return { puzzles: puzzles.size, earlierResults, unreadable };
}

/** The keys of the records that a game's page will make of new version 1 codes. */
function version1Added(
  id: GameId,
  store: Store,
  changes: ReadonlyMap<string, string>,
): string[] {
  const rules = getGame(id);
  const keys = [id, `${id}:aside`];
  const known = [...keys, `${id}:imported`]
    .flatMap((key) => store.read(key)?.split(" ") ?? []);
  return keys.flatMap((key) => changes.get(key)?.split(" ") ?? [])
    .filter((code) => !known.includes(code))
    .map((code) => rules.load(code))
    .flatMap((loaded) =>
      loaded.ok && isBegun(loaded.state) ? [loaded.state] : []
    )
    .map((game) => recordPrefix(id) + rules.puzzleCode(game));
}

function gameOfRecord(key: string): GameId | undefined {
  return IDS.find((id) => key.startsWith(recordPrefix(id)));
}

function usualJoin(key: string): Join {
  const id = gameOfRecord(key);
  if (id) return joinRecords(getGame(id));
  if (key.endsWith(":aside") || key.endsWith(":imported")) return joinLists;
  if (key === BEST_KEY) return higherBest;
  // The rest are settings, and this device's own suit it best.
  return (ours) => ours;
}

function joinLists(ours: string, theirs: string): string {
  return [...new Set(`${ours} ${theirs}`.split(" "))].join(" ");
}
