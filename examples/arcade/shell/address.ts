// Keeps the address bar pointing at the puzzle in play. The address never holds the player's moves.
import { keyFor } from "../../../elements/for_arcade.ts";
import {
  bookmarkClassic,
  classicCode,
  isUnderWay,
} from "../history/bookmark.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";

export function keepAddress(page: GamePage): void {
  const { session } = page;
  const { records } = session;

  function markClassic(): void {
    if (session.record.owner !== "player" || page.levelIndex < 0) return;
    bookmarkClassic(records, session.record);
  }

  session.on("opened", () => {
    const { record, puzzle: { label, own } } = session;
    const theirs = record.owner === "friend" ? label.code : undefined;
    const address = new URL(location.href);
    address.search = String(queryOf(record.graded, own.label.code, theirs));
    // Browsers limit how often a page may write its history.
    if (address.href !== location.href || history.state?.key !== record.key) {
      // The address does not tell practice from the player's own game, so a reload reads this.
      const state = { key: record.key, ownKey: keyFor(own.label), label };
      history.replaceState(state, "", address);
    }
    // Just opening another classic level does not move the bookmark from a game that is under way.
    const code = classicCode(records, label.id);
    const marked = records.find({ id: label.id, owner: "player", code });
    if (!isUnderWay(marked)) markClassic();
  });
  session.on("moved", markClassic);
}
