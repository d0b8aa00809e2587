// Play and Share, which both lead to the game's own page.
import { titleOf } from "../../titles.ts";
import { find, onPress } from "../shell/dom.ts";
import { refuse, say } from "../shell/messages.ts";
import { writeMemory } from "./tab_memory.ts";
import type { Entry, Verdict } from "./types.ts";

interface Judged {
  readonly game: Entry["game"];
  readonly verdict: Verdict;
}

const panel = find("#sharing", HTMLElement);
const linkBox = find("#share-link", HTMLInputElement);

export function offerSending(judged: () => Judged): void {
  function onSend(
    selector: string,
    send: (url: string, text: string) => void,
  ): void {
    onPress(selector, () => {
      const { game, verdict } = judged();
      if (!verdict.ok) return refuse("This level cannot be played yet.");
      send(
        new URL(`../${game}/?code=${verdict.code}`, location.href).href,
        `I made a ${titleOf(game)} level. Can you do it in ${verdict.par}?`,
      );
    });
  }

  onSend("#play", (url) => {
    writeMemory();
    location.assign(url);
  });
  onSend("#share", share);
}

/** Takes away a link that no longer leads to the draft. */
export function withdrawLink(): void {
  panel.hidden = true;
}

async function share(url: string, text: string): Promise<void> {
  linkBox.value = url;
  panel.hidden = false;
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    say("The link is copied.");
  } catch {
    linkBox.focus();
    linkBox.select();
    say("Copy the link from the box.");
  }
}
