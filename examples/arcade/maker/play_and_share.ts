// The Play and Share buttons. Both use a link to the game's own page.
import { copyNotice, send } from "../../../elements/for_arcade.ts";
import { titleOf } from "../../titles.ts";
import type { LevelChecker } from "./checker.ts";
import { ui } from "./page.ts";
import { flushTabState } from "./tab_state.ts";

const panel = ui.find("#sharing");
const linkBox = ui.find<HTMLInputElement>("#share-link");

export function setUpPlayAndShare(checker: LevelChecker): void {
  function onSend(
    selector: string,
    use: (url: string, text: string) => void,
  ): void {
    ui.onPress(selector, () => {
      const verdict = checker.now();
      if (!verdict.ok) {
        return ui.messages.refuse("This level cannot be played yet.");
      }
      const { game, code, par } = verdict;
      use(
        new URL(`../${game}/?code=${code}`, location.href).href,
        `I made a ${titleOf(game)} level. Can you do it in ${par}?`,
      );
    });
  }

  onSend("#play", (url) => {
    flushTabState();
    location.assign(url);
  });
  onSend("#share", share);
}

/** Hides the shared link, which is out of date once the draft changes. */
export function hideShareLink(): void {
  panel.hidden = true;
}

function share(url: string, text: string): void {
  linkBox.value = url;
  panel.hidden = false;
  send(ui.messages, { text, url }, {
    box: linkBox,
    notice: (copied) => copyNotice({ what: "link", copied }),
    reveal: () => panel.scrollIntoView({ block: "nearest" }),
  });
}
