// What the site adds to the element's Share: a link to the puzzle, with the moves if the player likes.
import {
  type GameState,
  nameOfDay,
  offerSharing,
  resultToShare,
  shareText,
} from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";
import { find, showLine } from "./page.ts";
import { classicSeed } from "./puzzles.ts";

export function offerLink(page: GamePage): void {
  const { session, frame } = page;
  const { rules, vocabulary } = frame.definition;
  const panel = find("#sharing");
  const link = find<HTMLInputElement>("#share-link");
  const withMoves = find<HTMLInputElement>("#share-moves");
  showLine("#share-moves + span", `Include my ${vocabulary.move}s`);
  frame.words.use({
    shareText: (facts: Parameters<typeof shareText<GameState>>[1]) =>
      shareText(vocabulary, facts, nameOfClassic(page)),
  });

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

/** Gives a name only to the day's classic, which friends will have played too. */
function nameOfClassic(
  {
    classics,
    session: { state },
    frame: { definition: { rules, vocabulary } },
  }: GamePage,
): string | undefined {
  const ofTheDay = classics.ofTheDay(state);
  if (rules.puzzleCode(state) !== rules.puzzleCode(ofTheDay)) return undefined;
  return `${nameOfDay(classicSeed())}, classic · ${vocabulary.caption(state)}`;
}
