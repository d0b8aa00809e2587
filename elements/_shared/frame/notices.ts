// Shows the session's notices, and takes them down once they are no longer true.
import { joined } from "../words/phrasebook.ts";
import type { FrameBase } from "./parts.ts";

export function keepNotices(frame: FrameBase): void {
  const { ui: { messages, signal }, session, words } = frame;
  let shown = "";
  session.on("opened", () => shown = "", { signal });
  session.on("played", () => shown = "", { signal });
  session.on("changed", () => {
    const { lines, wayBack } = session.notices;
    // Each of these lines speaks to a player, and not to a spectator.
    if (frame.isReadonly || lines.join() === shown) return;
    shown = lines.join();
    messages.say(
      joined(lines.map((line) => words.phrase(`${line}Notice`))),
      wayBack &&
        { label: words.phrase("goBackButton"), action: () => session.goBack() },
    );
  }, { signal });
}
