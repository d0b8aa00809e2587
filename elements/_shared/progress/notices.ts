// What the player should be told about their saved game. It is worked out afresh, so it stays true.
import type { Status } from "@village-fete/games";
import { isBegun, isSame } from "./logs.ts";
import { type GameRecord, gamesIn } from "./record.ts";
import type { Records } from "./records.ts";

export type Notice =
  | "carryingOn"
  | "finishedAlready"
  | "changedElsewhere"
  | "unreadable"
  | "notYours"
  | "resultKept"
  | "tryKept"
  | "keptUnsaved";

/** How the game on screen came to be there: as it was left, by the player's choice, or from elsewhere. */
export type Arrival = "opened" | "chosen" | "changed";

export interface Notices<State> {
  readonly lines: readonly Notice[];
  /** The other game that they speak of, which the player can go back to. */
  readonly wayBack?: State | undefined;
}

export function noticesOn<State extends Status>(
  records: Records<State>,
  record: GameRecord<State>,
  shown: State,
  arrival: Arrival,
): Notices<State> {
  if (records.standsInForUnreadable(record)) return { lines: ["unreadable"] };
  const lines: Notice[] = arrival === "changed" ? ["changedElsewhere"] : [];
  if (record.owner === "friend" && arrival === "opened") lines.push("notYours");
  if (record.owner !== "player") return { lines };

  const wayBack = wayBackFrom(record, shown, arrival);
  if (arrival === "opened" && shown.over) lines.push("finishedAlready");
  if (wayBack) {
    const kept = wayBack.over ? "resultKept" : "tryKept";
    lines.push(records.isUnsaved(record) ? "keptUnsaved" : kept);
  } else if (arrival === "opened" && isBegun(shown) && !shown.over) {
    lines.push("carryingOn");
  }
  return { lines, wayBack };
}

function wayBackFrom<State extends Status>(
  record: GameRecord<State>,
  shown: State,
  arrival: Arrival,
): State | undefined {
  const others = gamesIn(record).filter((game) => !isSame(game, shown));
  if (arrival === "changed" || !isBegun(shown)) return others[0];
  // The oldest, so that going back again and again reaches them all.
  return others.findLast(({ over }) => !over);
}
