// Keeps the address on the puzzle in play. It never holds the player's moves.
import { codeSharedAs, isUnderWay } from "../../../elements/for_arcade.ts";
import {
  bookmarkClassic,
  bookmarkOf,
  classicRecord,
} from "../history/bookmark.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";
import type { GameState } from "./puzzles.ts";

export function keepAddress<State extends GameState>(
  page: GamePage<State>,
): void {
  const { session } = page;
  const { records } = session;

  function markClassic(): void {
    if (session.record.owner !== "player" || !page.isClassic) return;
    bookmarkClassic(records, session.record);
  }

  session.on("opened", () => {
    const { record } = session;
    const theirs = record.owner === "friend" ? codeSharedAs(record) : undefined;
    const address = new URL(location.href);
    address.search = String(queryOf(records.rules, record, theirs));
    // Browsers limit how often a page may write its history.
    if (address.href !== location.href || history.state?.key !== record.key) {
      history.replaceState(bookmarkOf(records, record), "", address);
    }
    // A glance at another board does not take the place of a game that is under way.
    const marked = classicRecord(records);
    if (!marked || !isUnderWay(marked.game)) markClassic();
  });
  session.on("moved", markClassic);
}
