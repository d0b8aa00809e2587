// Sharing from somebody else's page: its address, under the player's result if they have one.
import type { Status } from "@village-fete/games";
import { joined, type Phrase } from "../words/phrasebook.ts";
import type { FrameBase } from "./parts.ts";
import { send, type ShareBox, shareDataOf } from "./send.ts";
import { resultToShare, shareFacts } from "./share_text.ts";
import { write } from "./writing.ts";

/** Gives the Share buttons their job. */
export function onShare<State extends Status>(
  { host, view }: FrameBase<State>,
  share: () => void,
): void {
  for (const selector of ["#share", "#share-result"]) {
    host.onPress(selector, () => {
      view.interrupt?.();
      share();
    });
  }
}

export function offerSharing<State extends Status>(
  frame: FrameBase<State>,
): void {
  const { host, session, words } = frame;
  const panel = host.find("#share-box", HTMLElement);
  const box = host.find("#share-box textarea", HTMLTextAreaElement);
  const close = (): void => void (panel.hidden = true);
  host.onPress("#share-box button", close);
  session.on("opened", close, { signal: host.signal });
  session.on("moved", close, { signal: host.signal });

  onShare(frame, () => {
    const { rules, record } = session;
    const result = resultToShare(session);
    const told = result &&
      (() =>
        words.phrase("shareText", shareFacts(rules, record, result, words))());
    const address: Phrase = () => ({
      text: pageAddress(host.window),
      lang: "",
      dir: "ltr",
    });
    const shareBox: ShareBox = {
      box: write(box, joined([told, address], "\n")),
      noun: result ? "result" : "link",
      notice: (facts) => words.phrase("copyNotice", facts),
      reveal: () => panel.hidden = false,
    };
    send(host.voice, shareDataOf(shareBox), shareBox);
  });
}

/** A page in a frame cannot read the address that its visitor sees, but it can name it. */
function pageAddress({ document, location, self, top }: Window): string {
  const canonical = document.querySelector<HTMLLinkElement>(
    "link[rel=canonical]",
  );
  if (canonical && self !== top) return canonical.href;
  // A document that a script made has no address but its maker's.
  return location.protocol === "about:" ? document.baseURI : location.href;
}
