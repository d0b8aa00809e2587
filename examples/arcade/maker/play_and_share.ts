// Play and Share, which both lead to the game's own page.
import { titleOf } from "../../titles.ts";
import { find, onPress } from "../shell/page.ts";
import { host } from "./page.ts";
import { copyNotice, send } from "../../../elements/for_arcade.ts";
import { flushTabState } from "./tab_state.ts";
import type { LevelInput, Verdict } from "./types.ts";

interface CheckedLevel {
  readonly game: LevelInput["game"];
  readonly verdict: Verdict;
}

const panel = find("#sharing", HTMLElement);
const linkBox = find("#share-link", HTMLInputElement);

export function setUpPlayAndShare(judged: () => CheckedLevel): void {
  function onSend(
    selector: string,
    use: (url: string, text: string) => void,
  ): void {
    onPress(selector, () => {
      const { game, verdict } = judged();
      if (!verdict.ok) {
        return host.voice.refuse("This level cannot be played yet.");
      }
      use(
        new URL(`../${game}/?code=${verdict.code}`, location.href).href,
        `I made a ${titleOf(game)} level. Can you do it in ${verdict.par}?`,
      );
    });
  }

  onSend("#play", (url) => {
    flushTabState();
    location.assign(url);
  });
  onSend("#share", share);
}

/** Takes away a link that no longer leads to the draft. */
export function hideShareLink(): void {
  panel.hidden = true;
}

function share(url: string, text: string): void {
  linkBox.value = url;
  panel.hidden = false;
  send(host.voice, { text, url }, {
    box: linkBox,
    noun: "link",
    notice: copyNotice,
    reveal: () => panel.scrollIntoView({ block: "nearest" }),
  });
}
