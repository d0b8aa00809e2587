// The button that leads on from a finished game.
import { onPress } from "./dom.ts";
import { homeLink } from "./fete/signposts.ts";
import type { Offer } from "./messages.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

export function offerOnward<State extends GameState>(
  session: Session<State>,
): void {
  const button = onPress("#onward", () => wayOnward(session).action());
  session.on("changed", () => button.textContent = wayOnward(session).label);
}

function wayOnward<State extends GameState>(
  session: Session<State>,
): Required<Offer> {
  const { puzzles, record, state, stall: { levels, offersNextLevel } } =
    session;
  if (record.graded?.daily && homeLink) {
    return { label: "Back to the fete", action: () => homeLink?.click() };
  }
  const next = puzzles.levelIndex(state) + 1;
  const hasNext = offersNextLevel && next > 0 && next < levels.length;
  if (hasNext && state.phase === "won") {
    return {
      label: "Next level",
      action: () => session.open(puzzles.atLevel(next, state)),
    };
  }
  return { label: "Another puzzle", action: () => session.openAnother() };
}
