// How a game is introduced, which depends on whose it is.
import type { Status } from "@village-fete/games";
import type { FrameBase } from "./parts.ts";
import type { Billing, Performer } from "./types.ts";

export function billingOf<State extends Status>(
  frame: FrameBase<State>,
  performer: Performer,
): Billing<State> {
  const { stall, session, words } = frame;
  if (performer === "review") {
    const billing = billingOf(frame, session.record.owner);
    return { ...billing, badge: words.phrase("reviewBadge") };
  }
  const yours = performer === "player";
  return stall.billings?.[performer] ?? {
    yours,
    badge: yours ? undefined : words.phrase("sharedBadge"),
    restart: words.phrase(yours ? "restartButton" : "playYourselfButton"),
    again: words.phrase(yours ? "playAgainButton" : "playYourselfButton"),
    result: (state) => words.phrase("result", { state, yours }),
  };
}
