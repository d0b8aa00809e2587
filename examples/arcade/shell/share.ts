// Sharing: a link to the puzzle, under the player's result if they have one.
import {
  copy,
  copyNotice as notice,
  nameOfDay,
  onShare,
  resultToShare,
  send,
  type ShareBox,
  shareDataOf,
  shareFacts,
  shareText,
} from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";
import { queryOf } from "./links.ts";
import { find, showLine } from "./page.ts";
import { classicSeed, type GameState } from "./puzzles.ts";

export function offerSharing<State extends GameState>(
  page: GamePage<State>,
): void {
  const { session, frame } = page;
  const { rules, vocabulary } = frame.stall;
  const panel = find("#sharing", HTMLElement);
  const result = find("#share-text", HTMLTextAreaElement);
  const link = find("#share-link", HTMLInputElement);
  const withMoves = find("#share-moves", HTMLInputElement);
  showLine("#share-moves + span", `Include my ${vocabulary.move}s`);

  function update(): void {
    if (panel.hidden) return;
    const { record } = session;
    const told = resultToShare(session);
    const game = told ?? session.state;
    const code = withMoves.checked ? rules.save(game) : undefined;
    link.value =
      new URL(`?${queryOf(rules, record, code)}`, location.href).href;
    const facts = told && shareFacts(rules, record, told, frame.words);
    const lines = facts
      ? shareText(vocabulary, facts, nameOfClassic(page)).split("\n")
      : [];
    result.hidden = lines.length === 0;
    result.value = [...lines, link.value].join("\n");
    // The link may need a second row.
    result.rows = lines.length + 2;
  }

  function shareBox(): ShareBox {
    const reveal = (): void => panel.scrollIntoView({ block: "nearest" });
    return result.hidden
      ? { box: link, noun: "link", notice, reveal }
      : { box: result, noun: "result", notice, reveal };
  }

  onShare(frame, () => {
    panel.hidden = false;
    update();
    shareBox().reveal();
    page.bringIntoView("#lines");
    send(frame.host.voice, shareDataOf(shareBox()), shareBox());
  });
  withMoves.addEventListener("change", () => {
    update();
    page.bringIntoView("#lines");
    copy(frame.host.voice, shareBox());
  });
  session.on("changed", update);
}

/** Gives a name only to the day's classic, which friends will have played too. */
function nameOfClassic<State extends GameState>(
  { classics, session: { state }, frame: { stall: { rules, vocabulary } } }:
    GamePage<State>,
): string | undefined {
  const ofTheDay = classics.ofTheDay(state);
  if (rules.puzzleCode(state) !== rules.puzzleCode(ofTheDay)) return undefined;
  return `${nameOfDay(classicSeed())}, classic · ${vocabulary.caption(state)}`;
}
