// Which record to come back to: this tab's, the classic game's, or the one left unfinished.
import type { Status } from "@village-fete/games";
import {
  type GameRecord,
  isUnderWay,
  OWNERS,
  readGraded,
  type Records,
} from "../../../elements/for_arcade.ts";

/** The record that this tab had before a reload, or Back. */
export function recordOfTab<State extends Status>(
  records: Records<State>,
): GameRecord<State> | undefined {
  return follow(records, { ...history.state });
}

/** The player's place in the classic game. */
export function classicRecord<State extends Status>(
  records: Records<State>,
): GameRecord<State> | undefined {
  const record = follow(records, records.store.readFields(classicKey(records)));
  return record?.owner === "player" ? record : undefined;
}

export function bookmarkClassic<State extends Status>(
  records: Records<State>,
  record: GameRecord<State>,
): void {
  const [{ store }, key] = [records, classicKey(records)];
  if (store.readFields(key).key === record.key) return;
  store.write(key, JSON.stringify(bookmarkOf(records, record)));
}

/** The player's own unfinished game that was played last. */
export function lastUnfinished<State extends Status>(
  records: Records<State>,
): GameRecord<State> | undefined {
  const classic = records.store.readFields(classicKey(records)).key;
  const candidates = records.keys().flatMap((key) => {
    const { owner, game, first, best, playedAt } = records.fields(key);
    // Most are plainly finished or unbegun, and years of them are too many to replay.
    if (owner !== "player" || [first, best, key].includes(game)) return [];
    return [{ key, playedAt: Number(playedAt) || 0 }];
  }).sort((one, other) =>
    other.playedAt - one.playedAt ||
    Number(other.key === classic) - Number(one.key === classic)
  );
  for (const { key } of candidates) {
    const record = records.read(key);
    if (record && isUnderWay(record.game)) return record;
  }
  return undefined;
}

/** Its `code` is where to begin if there is no record, as there is none before the first move. */
export function bookmarkOf<State extends Status>(
  { rules }: Records<State>,
  { key, owner, graded, game }: GameRecord<State>,
): Record<string, unknown> {
  const code = owner === "player" ? rules.puzzleCode(game) : rules.save(game);
  return { key, owner, graded, code };
}

function follow<State extends Status>(
  records: Records<State>,
  { key, graded, code, ...bookmark }: Record<string, unknown>,
): GameRecord<State> | undefined {
  const owner = OWNERS.find((known) => known === bookmark.owner);
  if (!owner || typeof key !== "string") return undefined;
  const loaded = records.rules.load(code);
  if (!loaded.ok) return undefined;
  return records.find({ key, owner, graded: readGraded(graded) }, loaded.state);
}

function classicKey<State extends Status>({ rules }: Records<State>): string {
  return `${rules.ID}:bookmark`;
}
