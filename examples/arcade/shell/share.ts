// The share link: the puzzle alone, unless the player adds their moves.
import { find, onPress } from "./dom.ts";
import { say } from "./messages.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

export function offerSharing<State extends GameState>(
  session: Session<State>,
): void {
  const { rules } = session.stall;
  const panel = find("#sharing", HTMLElement);
  const link = find("#share-link", HTMLInputElement);
  const withMoves = find("#share-moves", HTMLInputElement);

  function update(): void {
    const { state } = session;
    const code = withMoves.checked
      ? rules.save(state)
      : rules.puzzleCode(state);
    link.value = new URL(`?code=${code}`, location.href).href;
  }

  async function copy(): Promise<void> {
    update();
    try {
      await navigator.clipboard.writeText(link.value);
      say("The link is copied.");
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      link.focus();
      link.select();
      say("Copy the link from the box.");
    }
  }

  onPress("#share", () => {
    session.view.interrupt?.();
    panel.hidden = false;
    copy();
  });
  withMoves.addEventListener("change", copy);
  session.on("changed", update);
}
