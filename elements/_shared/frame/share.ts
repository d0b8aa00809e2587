// The Share buttons, which send the player's result, if there is one, and a link.
import { joined, type Phrase } from "../words/phrasebook.ts";
import type { FrameBase } from "./parts.ts";
import { copy, send, type ShareBox } from "./send.ts";
import { shareFacts } from "./share_facts.ts";
import { write } from "./writing.ts";

/** `link` is asked for the address at each press. The function that is returned copies the text again. */
export function offerSharing(
  { ui, session, view, words }: FrameBase,
  link: () => string | undefined,
): () => void {
  const panel = ui.find("#share-box");
  const box = ui.find<HTMLTextAreaElement>("#share-box textarea");
  const close = (): void => void (panel.hidden = true);
  ui.onPress("#share-box button", close);
  session.on("opened", close, { signal: ui.signal });
  session.on("moved", close, { signal: ui.signal });

  function fillBox(): [ShareData, ShareBox] {
    const facts = shareFacts(session, words);
    const url = addressOf(ui.window, link());
    const address: Phrase = () => ({ text: url, lang: "", dir: "ltr" });
    // The date is written afresh each time, since the language can change.
    const result = facts &&
      (() =>
        words.phrase("shareText", {
          ...facts,
          date: facts.day && words.date(facts.day),
        })());
    write(box, joined([result, address], "\n"));
    const what = facts ? "result" : "link";
    // The address goes in the text, since some apps drop text that comes with a `url`.
    return [facts ? { text: box.value } : { url }, {
      box,
      notice: (copied) => words.phrase("copyNotice", { what, copied }),
      reveal: () => panel.hidden = false,
    }];
  }

  for (const selector of ["#share", "#share-result"]) {
    ui.onPress(selector, () => {
      view.interrupt?.();
      send(ui.messages, ...fillBox());
    });
  }
  return () => copy(ui.messages, fillBox()[1]);
}

/** The link in full, or else the page's own address. */
function addressOf(
  { document, location, self, top }: Window,
  link: string | undefined,
): string {
  // Unlike `new URL`, an anchor does not throw in a page that has no base.
  if (link) {
    return Object.assign(document.createElement("a"), { href: link }).href;
  }
  // A page in an iframe cannot read the address that its visitor sees, so use its canonical link.
  const canonical = document.querySelector<HTMLLinkElement>(
    "link[rel=canonical]",
  );
  if (canonical && self !== top) return canonical.href;
  // A document that a script made has an `about:` address, but its base is that of the page that made it.
  return location.protocol === "about:" ? document.baseURI : location.href;
}
