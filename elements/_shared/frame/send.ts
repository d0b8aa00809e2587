// Sends text to a friend, by the share sheet or the clipboard.
import { isTouch, windowOf } from "./dom.ts";
import type { Messages } from "./messages.ts";
import type { Wording } from "./writing.ts";

/** A text box that holds what is being sent. */
export interface ShareBox {
  readonly box: HTMLInputElement | HTMLTextAreaElement;
  /** Tells the player whether it went to the clipboard. */
  notice(copied: boolean): Wording;
  /** Brings the box into view, for the player to copy from. */
  reveal(): void;
}

/** Opens the share sheet on a touch screen. Elsewhere it copies, since a desktop's sheet may have no Copy. */
export async function send(
  messages: Messages,
  data: ShareData,
  shareBox: ShareBox,
): Promise<void> {
  const window = windowOf(shareBox.box);
  if (!isTouch(window)) return await copy(messages, shareBox);
  try {
    await window.navigator.share(data);
  } catch (error) {
    // A browser may have no share sheet, or refuse it to a page in an iframe.
    const isDismissed = (error as Error).name === "AbortError";
    if (!isDismissed) await copy(messages, shareBox);
  }
}

/** Uses the clipboard, or else selects the text for the player to copy. */
export async function copy(
  messages: Messages,
  { box, notice, reveal }: ShareBox,
): Promise<void> {
  try {
    await windowOf(box).navigator.clipboard.writeText(box.value);
    messages.say(notice(true));
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    messages.say(notice(false));
    reveal();
    box.focus({ preventScroll: true });
    box.select();
  }
}
