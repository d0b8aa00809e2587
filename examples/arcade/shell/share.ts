// Sharing: a link to the puzzle, under the player's result if they have one.
import { find, onPress } from "./dom.ts";
import { queryOf } from "./fete/graded.ts";
import { say } from "./messages.ts";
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
    send();
  }

  onPress("#share", share);
  onPress("#share-result", share);
  withMoves.addEventListener("change", () => {
    update();
    copy();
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

/** Uses the share sheet, or else the clipboard. */
async function send(): Promise<void> {
  if (!navigator.share) return await copy();
  try {
    // The link goes in the text, since some apps drop text that comes with a `url`.
    await navigator.share(
      result.hidden ? { url: link.value } : { text: result.value },
    );
  } catch (error) {
    const isDismissed = error instanceof DOMException &&
      error.name === "AbortError";
    if (!isDismissed) await copy();
  }
}

async function copy(): Promise<void> {
  const box = result.hidden ? link : result;
  const noun = result.hidden ? "link" : "result";
  try {
    await navigator.clipboard.writeText(box.value);
    say(`The ${noun} is copied.`);
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    box.focus();
    box.select();
    say(`Copy the ${noun} from the box.`);
  }
}
