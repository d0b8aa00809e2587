// Which record to come back to: each tab's own, and for a new tab the one played last.
import type { Game, Status } from "@village-fete/games";
import { type Graded, readGraded } from "../fete/graded.ts";
import { type GameRecord, type Owner, OWNERS } from "./record.ts";
import { readFields, write } from "./storage.ts";

export interface Bookmark<State> {
  readonly key: string;
  readonly owner: Owner;
  readonly graded: Graded | undefined;
  /** Where to begin if there is no record, as there is none before the first move. */
  readonly game: State;
}

export function findBookmark<State extends Status>(
  rules: Game<State>,
): Bookmark<State> | undefined {
  for (const stored of [history.state, readFields(storageKey(rules))]) {
    const owner = OWNERS.find((known) => known === stored?.owner);
    if (!owner || typeof stored.key !== "string") continue;
    const loaded = rules.load(stored.code);
    const graded = readGraded(stored.graded);
    if (loaded.ok) {
      return { key: stored.key, owner, graded, game: loaded.state };
    }
  }
  return undefined;
}

/** Makes a reload of this tab, or Back to it, return to a record. */
export function bookmarkInTab<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
): void {
  if (history.state?.key === record.key) return;
  history.replaceState(toStored(rules, record), "");
}

/**
 * Makes the next visit open a record. The front page leads to the graded puzzles,
 * so they leave the player's place in the classic game alone.
 */
export function bookmarkInStorage<State extends Status>(
  rules: Game<State>,
  record: GameRecord<State>,
): void {
  if (record.graded || readFields(storageKey(rules)).key === record.key) return;
  write(storageKey(rules), JSON.stringify(toStored(rules, record)));
}

function toStored<State extends Status>(
  rules: Game<State>,
  { key, owner, graded, game }: GameRecord<State>,
): Record<string, unknown> {
  const code = owner === "player" ? rules.puzzleCode(game) : rules.save(game);
  return { key, owner, graded, code };
}

function storageKey({ ID }: { readonly ID: string }): string {
  return `${ID}:bookmark`;
}
