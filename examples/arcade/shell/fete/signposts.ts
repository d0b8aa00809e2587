// While a puzzle of the fete is in play, the top links stay on its day.
import type { Session } from "../session.ts";
import type { GameState } from "../types.ts";
import { today } from "./days.ts";
import { dayOf } from "./graded.ts";

/** A game's folder that is hosted alone has no link home. */
export const homeLink = document.querySelector<HTMLAnchorElement>("a.home");

export function keepSignposts<State extends GameState>(
  session: Session<State>,
): void {
  const gameLinks = document.querySelectorAll<HTMLAnchorElement>("a.game");
  session.on("opened", () => {
    const day = dayOf(session.record.graded);
    const query = day ? `?day=${day}` : "";
    for (const link of gameLinks) link.search = query;
    if (homeLink) homeLink.search = day === today() ? "" : query;
  });
}
