// Sharing from somebody else's page: its address, under the player's result if they have one.
import type { Status } from "@village-fete/games";
import type { FrameParts } from "./parts.ts";
import { type Parcel, send, shareDataOf } from "./send.ts";
import { resultLines } from "./share_text.ts";

/** Gives the Share buttons their job. */
export function onShare<State extends Status>(
  { host, view }: FrameParts<State>,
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
  frame: FrameParts<State>,
): void {
  const { host, session } = frame;
  const panel = host.find("#parcel", HTMLElement);
  const box = host.find("#parcel textarea", HTMLTextAreaElement);
  const close = (): void => void (panel.hidden = true);
  host.onPress("#parcel button", close);
  session.on("opened", close, { signal: host.signal });
  session.on("moved", close, { signal: host.signal });

  onShare(frame, () => {
    const lines = resultLines(session);
    box.value = [...lines, pageAddress()].join("\n");
    const parcel: Parcel = {
      box,
      noun: lines.length > 0 ? "result" : "link",
      reveal: () => panel.hidden = false,
    };
    send(host.voice, shareDataOf(parcel), parcel);
  });
}

/** A page in a frame cannot read the address that its visitor sees, but it can name it. */
function pageAddress(): string {
  const canonical = document.querySelector<HTMLLinkElement>(
    "link[rel=canonical]",
  );
  return canonical && self !== top ? canonical.href : location.href;
}
