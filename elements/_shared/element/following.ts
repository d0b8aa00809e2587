/// <reference lib="dom" />
// Keeps a session in step with the others that share its storage.
import type { Status } from "@village-fete/games";
import type { Session } from "../progress/session.ts";

const neighbours = new Set<Session<Status>>();
let isTelling = false;

export function followOthers<State extends Status>(
  session: Session<State>,
  signal: AbortSignal,
): void {
  // A restore in another tab writes thousands of keys, and few of them are this puzzle's.
  addEventListener("storage", ({ key }) => {
    if (key === null || isAbout(session, key)) session.refresh();
  }, { signal });
  // Back can bring a page out of the browser's cache exactly as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !session.catchUp()) session.redraw();
  }, { signal });

  neighbours.add(session);
  signal.addEventListener("abort", () => neighbours.delete(session));
  session.on("changed", () => tellNeighbours(session), { signal });
}

function isAbout(session: Session<Status>, storageKey: string): boolean {
  const { record, ownRecord, rules } = session;
  // A day's puzzle shares its hints with the record that goes by its code.
  return [record.key, ownRecord.key, rules.puzzleCode(record.game)]
    .some((key) => storageKey.includes(key));
}

/** A page hears no `storage` event of its own. */
function tellNeighbours(session: Session<Status>): void {
  if (isTelling) return;
  isTelling = true;
  try {
    for (const other of neighbours) {
      const isAlike = other.store === session.store &&
        other.rules === session.rules;
      if (isAlike && other !== session) other.refresh();
    }
  } finally {
    isTelling = false;
  }
}
