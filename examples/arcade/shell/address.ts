// Keeps the address on the puzzle in play. It never holds the player's moves.
import { bookmarkClassic, bookmarkOf } from "../history/bookmark.ts";
import { codeSharedAs } from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";
import type { GameState } from "./puzzles.ts";

export function keepAddress<State extends GameState>(
  page: GamePage<State>,
): void {
  const { session } = page;
  session.on("opened", () => {
    const { record, records } = session;
    const theirs = record.owner === "friend" ? codeSharedAs(record) : undefined;
    const address = new URL(location.href);
    address.search = String(queryOf(records.rules, record, theirs));
    // Browsers limit how often a page may write its history.
    if (address.href !== location.href || history.state?.key !== record.key) {
      history.replaceState(bookmarkOf(records, record), "", address);
    }
    if (record.owner === "player" && page.isClassic) {
      bookmarkClassic(records, record);
    }
  });
}
