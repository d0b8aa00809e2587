// Decides what is on the stage when the page loads: a link, a save or a first game.
import { type Offer, showNotice } from "./messages.ts";
import type { Session } from "./session.ts";
import { isDurable } from "./storage.ts";
import type { GameState } from "./types.ts";

export function arrive<State extends GameState>(session: Session<State>): void {
  const link = session.puzzles.fromLink(new URLSearchParams(location.search));
  if (link?.ok) followLink(session, link.state);
  else resume(session, link?.message);

  // A reload should resume the game, not follow the link again. Without storage,
  // though, the link is all that there is to come back to.
  if (link && isDurable()) history.replaceState(null, "", location.pathname);
}

function followLink<State extends GameState>(
  session: Session<State>,
  linked: State,
): void {
  const { saves } = session;
  const saved = saves.current();
  session.open(linked);
  const displaced = saved?.ok &&
    saves.otherThan(session.state)
      .find((game) => saves.isSame(game, saved.state));
  if (!displaced) return;
  showNotice(
    "This link opened another game. Yours is kept under “Unfinished games”.",
    [["Play this one"], ["Back to my game", () => session.open(displaced)]],
  );
}

/** Writes nothing, so that whatever is stored outlives a bad link or a bad code. */
function resume<State extends GameState>(
  session: Session<State>,
  linkFault: string | undefined,
): void {
  const { puzzles } = session;
  const saved = session.saves.current();
  session.show(saved?.ok ? saved.state : session.state);

  const faults: string[] = [];
  if (linkFault) faults.push(`This link cannot be opened. ${linkFault}`);
  if (saved?.ok === false) {
    faults.push(`Your saved game cannot be opened. ${saved.message}`);
  }
  if (faults.length === 0) return;

  const fresh: Offer = [
    "Start a fresh game",
    () => session.open(puzzles.another(session.state)),
  ];
  showNotice(
    faults.join(" "),
    saved?.ok ? [["Carry on with my game"], fresh] : [fresh],
  );
}
