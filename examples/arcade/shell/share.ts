// What the site adds to the element's Share: a link to the puzzle, with the moves if the player likes.
import { offerSharing, resultToShare } from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";
import { find, showLine } from "./page.ts";

export function offerLink(page: GamePage): void {
  const { session, frame } = page;
  const { rules, vocabulary } = frame.definition;
  const panel = find("#sharing");
  const link = find<HTMLInputElement>("#share-link");
  const withMoves = find<HTMLInputElement>("#share-moves");
  showLine("#share-moves + span", `Include my ${vocabulary.move}s`);

  function updateLink(): string {
    const game = resultToShare(session) ?? session.state;
    const code = withMoves.checked ? rules.save(game) : undefined;
    const { record, puzzle } = session;
    const query = queryOf(record.graded, puzzle.own.label.code, code);
    return link.value = new URL(`?${query}`, location.href).href;
  }

  const copy = offerSharing(frame, () => {
    panel.hidden = false;
    panel.scrollIntoView({ block: "nearest" });
    page.bringIntoView("#lines");
    return updateLink();
  });
  withMoves.addEventListener("change", copy);
  session.on("changed", () => panel.hidden || updateLink());
}
