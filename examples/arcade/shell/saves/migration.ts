// Makes records of what an earlier arcade stored: one current code, and a list of codes set aside.
// Those keys are only read, since a tab of that arcade may still be open.
import type { Game, LoadFailure, Status } from "@village-fete/games";
import { bookmarkInStorage } from "./bookmark.ts";
import {
  continues,
  type GameRecord,
  gameThrough,
  isBegun,
  movedTo,
  switchedTo,
} from "./record.ts";
import type { Records } from "./records.ts";
import { isDurable, read, write } from "./storage.ts";

/** Imports each code once, and gives the failure if the current one does not load. */
export function importOldSaves<State extends Status>(
  rules: Game<State>,
  records: Records<State>,
): LoadFailure | undefined {
  const importedKey = `${rules.ID}:imported`;
  const imported = codesAt(importedKey);
  const current = read(rules.ID);
  const oldestFirst = codesAt(`${rules.ID}:aside`).reverse();
  if (current) oldestFirst.push(current);

  let failure: LoadFailure | undefined;
  const added: string[] = [];
  for (const code of oldestFirst.filter((code) => !imported.includes(code))) {
    const loaded = rules.load(code);
    if (loaded.ok) {
      const record = importGame(rules, records, loaded.state);
      if (code === current) bookmarkInStorage(rules, record);
      added.push(code);
    } else if (code === current) failure = loaded;
  }
  // A code whose record found no room has to be imported again next time.
  if (added.length > 0 && isDurable()) {
    write(importedKey, [...imported, ...added].join(" "));
  }
  return failure;
}

function importGame<State extends Status>(
  rules: Game<State>,
  records: Records<State>,
  game: State,
): GameRecord<State> {
  const known = records.own(game);
  if (!isBegun(rules, game) || gameThrough(rules, known, game)) return known;
  const record = continues(rules, game, known.game)
    ? movedTo(known, game)
    : switchedTo(rules, known, game);
  records.put(record);
  return record;
}

function codesAt(key: string): string[] {
  return read(key)?.split(" ").filter((code) => code !== "") ?? [];
}
