// Sharing: a link to the puzzle, under the player's result if they have one.
import { find, onPress } from "./dom.ts";
import { queryOf } from "./fete/graded.ts";
import { copy, type Parcel, send } from "./send.ts";
import type { Session } from "./session.ts";
import { resultLines } from "./share_text.ts";
import type { GameState } from "./types.ts";

const panel = find("#sharing", HTMLElement);
const result = find("#share-text", HTMLTextAreaElement);
const link = find("#share-link", HTMLInputElement);
const withMoves = find("#share-moves", HTMLInputElement);

export function offerSharing<State extends GameState>(
  session: Session<State>,
): void {
  function update(): void {
    if (panel.hidden) return;
    link.value = new URL(`?${queryFor(session)}`, location.href).href;
    const lines = resultLines(session);
    result.hidden = lines.length === 0;
    result.value = [...lines, link.value].join("\n");
    // The link may need a second row.
    result.rows = lines.length + 2;
  }

  function share(): void {
    session.view.interrupt?.();
    panel.hidden = false;
    update();
    // The link goes in the text, since some apps drop text that comes with a `url`.
    send(
      result.hidden ? { url: link.value } : { text: result.value },
      parcel(),
    );
  }

  onPress("#share", share);
  onPress("#share-result", share);
  withMoves.addEventListener("change", () => {
    update();
    copy(parcel());
  });
  session.on("changed", update);
}

function queryFor<State extends GameState>(
  { record: { game, graded }, stall: { rules } }: Session<State>,
): URLSearchParams {
  const query = graded ? queryOf(graded) : new URLSearchParams();
  if (withMoves.checked) query.set("code", rules.save(game));
  else if (!graded) query.set("code", rules.puzzleCode(game));
  return query;
}

function parcel(): Parcel {
  return result.hidden
    ? { box: link, noun: "link" }
    : { box: result, noun: "result" };
}
