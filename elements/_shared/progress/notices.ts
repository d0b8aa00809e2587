// What the player should be told about their saved game. It is worked out afresh, so it stays true.
import { isBegun, isSame } from "./logs.ts";
import { gamesIn, type PlayedRecord } from "./played.ts";
import type { GameState } from "./rules.ts";
import { SPARE } from "./store.ts";

export type Notice =
  | "carryingOn"
  | "finishedAlready"
  | "changedElsewhere"
  | "unreadable"
  | "notYours"
  | "resultKept"
  | "tryKept"
  | "keptUnsaved";

/**
 * How the game on screen got there: it was `opened` as it was left, `chosen` by the player, `changed` elsewhere, or
 * reached by `playing`. While the player is `looking` at a finished game, other tabs' moves leave it alone.
 */
export type Mode = "opened" | "chosen" | "changed" | "playing" | "looking";

export interface Notices {
  readonly lines: readonly Notice[];
  /** The other game that the notices mention, which the player can go back to. */
  readonly wayBack?: GameState | undefined;
}

export function noticesOn(
  record: PlayedRecord,
  shown: GameState,
  mode: Mode,
  isUnsaved: boolean,
): Notices {
  if (mode === "playing") return { lines: [] };
  if (record.key.endsWith(SPARE) && !record.text) {
    return { lines: ["unreadable"] };
  }
  const lines: Notice[] = mode === "changed" ? ["changedElsewhere"] : [];
  if (record.owner === "friend" && mode === "opened") lines.push("notYours");
  if (record.owner !== "player") return { lines };

  const wayBack = wayBackFrom(record, shown, mode);
  if (mode === "opened" && shown.over) lines.push("finishedAlready");
  if (wayBack) {
    const kept = wayBack.over ? "resultKept" : "tryKept";
    lines.push(isUnsaved ? "keptUnsaved" : kept);
  } else if (mode === "opened" && isBegun(shown) && !shown.over) {
    lines.push("carryingOn");
  }
  return { lines, wayBack };
}

function wayBackFrom(
  record: PlayedRecord,
  shown: GameState,
  mode: Mode,
): GameState | undefined {
  const others = gamesIn(record).filter((game) => !isSame(game, shown));
  if (mode === "changed" || !isBegun(shown)) return others[0];
  // Offer the oldest, so that going back again and again reaches every unfinished game, and the first result too.
  return others.findLast((game) => !game.over || isSame(game, record.first!));
}
