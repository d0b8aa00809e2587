// Hands something to a friend, by the share sheet or the clipboard.
import { say } from "./messages.ts";

/** A box on the page that shows what is being sent. */
export interface Parcel {
  readonly box: HTMLInputElement | HTMLTextAreaElement;
  /** What it holds, such as "link". */
  readonly noun: string;
}

/** Uses the share sheet where there is one, and otherwise the clipboard. */
export async function send(data: ShareData, parcel: Parcel): Promise<void> {
  if (!navigator.share) return await copy(parcel);
  try {
    await navigator.share(data);
  } catch (error) {
    const isDismissed = error instanceof DOMException &&
      error.name === "AbortError";
    if (!isDismissed) await copy(parcel);
  }
}

/** Uses the clipboard, or else selects the text for the player to copy. */
export async function copy({ box, noun }: Parcel): Promise<void> {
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
