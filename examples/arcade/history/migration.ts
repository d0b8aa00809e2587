// Makes records of what version 1 stored: one current code, and a list of codes set aside.
// Those keys are only read, since a tab of that version may still be open.
import type { LoadFailure, Status } from "@village-fete/games";
import { bookmarkClassic } from "./bookmark.ts";
import {
  continues,
  type GameRecord,
  gameThrough,
  isBegun,
  movedTo,
  type Records,
  switchedTo,
} from "../../../elements/for_arcade.ts";

/** Imports each code once, and gives the failure if the current one does not load. */
export function importVersion1<State extends Status>(
  records: Records<State>,
  now: number,
): LoadFailure | undefined {
  const { rules, store } = records;
  const codesAt = (key: string): string[] =>
    store.read(key)?.split(" ").filter((code) => code !== "") ?? [];
  const importedKey = `${rules.ID}:imported`;
  const imported = codesAt(importedKey);
  const current = store.read(rules.ID);
  const oldestFirst = codesAt(`${rules.ID}:aside`).reverse();
  if (current) oldestFirst.push(current);

  let failure: LoadFailure | undefined;
  const added: string[] = [];
  for (const code of oldestFirst.filter((code) => !imported.includes(code))) {
    const loaded = rules.load(code);
    if (loaded.ok) {
      const record = importGame(records, loaded.state, now);
      if (code === current) bookmarkClassic(records, record);
      added.push(code);
    } else if (code === current) failure = loaded;
  }
  // A code whose record found no room has to be imported again next time.
  if (added.length > 0 && !store.isFailing) {
    store.write(importedKey, [...imported, ...added].join(" "));
  }
  return failure;
}

function importGame<State extends Status>(
  records: Records<State>,
  game: State,
  now: number,
): GameRecord<State> {
  const { rules } = records;
  const known = records.own(game);
  if (!isBegun(game) || gameThrough(known, game)) return known;
  const record = movedTo(
    continues(game, known.game)
      ? known
      : switchedTo(known, rules.restart(game).state, now),
    game,
    now,
  );
  records.put(record);
  return record;
}
