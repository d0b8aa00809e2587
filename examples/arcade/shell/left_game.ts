// Offers a way back to the unfinished game that a link has taken the player from.
// Its key is kept in `history.state`, so the offer outlasts a reload. It stands while that game is under way.
import { isUnderWay } from "../history/bookmark.ts";
import type { GamePage } from "./game_page.ts";
import { hideNotice, isNoticeShown, showNotice } from "./notice.ts";

export function rememberLeftGame(key: string | undefined): void {
  history.replaceState({ ...history.state, left: key }, "");
}

export function offerLeftGame(page: GamePage): void {
  const { session } = page;
  let isOffered = false;

  function update(): void {
    const key = history.state?.left;
    const left = typeof key === "string" && session.records.read(key);
    if (!left || !isUnderWay(left)) {
      if (isOffered) hideNotice();
      isOffered = false;
    } else if (!isNoticeShown()) {
      isOffered = true;
      showNotice(
        "This link opened another game. Yours is kept under “Unfinished games”.",
        [
          { label: "Play this one", action: () => rememberLeftGame(undefined) },
          { label: "Back to my game", action: () => page.openRecord(left) },
        ],
      );
    }
  }

  session.on("changed", update);
  session.store.watch(update);
  update();
}
