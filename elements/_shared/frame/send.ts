// Hands something to a friend, by the share sheet or the clipboard.
import { windowOf } from "./dom.ts";
import type { Voice } from "./voice.ts";
import type { Wording } from "./writing.ts";

/** A box that holds what is being sent. */
export interface ShareBox {
  readonly box: HTMLInputElement | HTMLTextAreaElement;
  readonly noun: "link" | "result";
  /** Says whether it went to the clipboard. */
  notice(facts: { what: ShareBox["noun"]; copied: boolean }): Wording;
  /** Brings the box into view, for the player to copy from. */
  reveal(): void;
}

/** Uses the share sheet where there is one, and otherwise the clipboard. */
export async function send(
  voice: Voice,
  data: ShareData,
  shareBox: ShareBox,
): Promise<void> {
  const { navigator } = windowOf(shareBox.box);
  if (!navigator.share) return await copy(voice, shareBox);
  try {
    await navigator.share(data);
  } catch (error) {
    const isDismissed = (error as Error).name === "AbortError";
    if (!isDismissed) await copy(voice, shareBox);
  }
}

/** Uses the clipboard, or else selects the text for the player to copy. */
export async function copy(voice: Voice, shareBox: ShareBox): Promise<void> {
  const { box, noun: what } = shareBox;
  try {
    await windowOf(box).navigator.clipboard.writeText(box.value);
    voice.say(shareBox.notice({ what, copied: true }));
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    voice.say(shareBox.notice({ what, copied: false }));
    shareBox.reveal();
    box.focus({ preventScroll: true });
    box.select();
  }
}

/** The link goes in the text, since some apps drop text that comes with a `url`. */
export function shareDataOf({ box, noun }: ShareBox): ShareData {
  return noun === "link" ? { url: box.value } : { text: box.value };
}
