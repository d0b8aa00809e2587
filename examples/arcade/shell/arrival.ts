// Decides what is on the stage when the player arrives, or comes back.
import { DAUNTING_GRADE, EASIEST_GRADE, type Graded } from "./fete/graded.ts";
import { explainCode, readLink } from "./links.ts";
import { type Offer, say, showNotice } from "./messages.ts";
import { anyAtGrade } from "./puzzles.ts";
import { isNewcomerTo } from "./saves/attendance.ts";
import { bookmarkInTab, findBookmark } from "./saves/bookmark.ts";
import { importOldSaves } from "./saves/migration.ts";
import { type GameRecord, gameThrough, isBegun } from "./saves/record.ts";
import { isDurable, onWriteElsewhere } from "./saves/storage.ts";
import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

/** The game that the player left, and why there is none if there should be one. */
interface LastGame<State> {
  readonly record?: GameRecord<State>;
  readonly fault?: string;
}

export function arrive<State extends GameState>(session: Session<State>): void {
  const last = findLastGame(session);
  const query = new URLSearchParams(location.search);
  const link = readLink(query, session.stall, session.puzzles);
  if (link?.ok) followLink(session, link.state, link.graded, last.record);
  else carryOn(session, last, link?.message);

  // A reload should resume the game, not follow the link again. Without storage,
  // though, the link is all that there is to come back to.
  if (link && isDurable()) {
    history.replaceState(history.state, "", location.pathname);
  }

  const catchUp = (): void => {
    if (!session.catchUp()) session.announce("changed");
  };
  onWriteElsewhere(catchUp);
  // Back can bring a page out of the browser's cache exactly as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !session.catchUp()) session.show(session.record);
  });
}

function findLastGame<State extends GameState>(
  { records, stall: { rules } }: Session<State>,
): LastGame<State> {
  const failure = importOldSaves(rules, records);
  const bookmark = findBookmark(rules);
  if (!bookmark) return failure ? { fault: explainCode(failure) } : {};
  const { key, owner, game, graded } = bookmark;
  const record = records.find(key, owner, game, graded);
  if (!records.isUnreadable(key)) return { record };
  return {
    record,
    fault: "It is damaged, or from a newer version of the game.",
  };
}

function followLink<State extends GameState>(
  session: Session<State>,
  linked: State,
  graded: Graded | undefined,
  last: GameRecord<State> | undefined,
): void {
  const { rules } = session.stall;
  if (isBegun(rules, linked)) openMoves(session, linked, graded);
  else session.open(linked, graded);

  // A graded puzzle does not take the place of the player's last game.
  if (graded) return offerEasier(session, graded);
  if (last?.owner !== "player" || last.key === session.record.key) return;
  if (last.game.over || !isBegun(rules, last.game)) return;
  showNotice(
    "This link opened another game. Yours is kept under “Unfinished games”.",
    [
      { label: "Play this one" },
      { label: "Back to my game", action: () => session.resume(last) },
    ],
  );
}

function offerEasier<State extends GameState>(
  session: Session<State>,
  { grade, daily }: Graded,
): void {
  const { rules } = session.stall;
  if (!daily || grade < DAUNTING_GRADE || isBegun(rules, session.state)) return;
  if (!isNewcomerTo(rules.ID)) return;
  say(`New to this? Grade ${grade} is tricky.`, {
    label: "Try an easier one",
    action: () => session.openGraded(anyAtGrade(EASIEST_GRADE)),
  });
}

/** A link's moves are the player's own only if one of their games began with them. */
function openMoves<State extends GameState>(
  session: Session<State>,
  linked: State,
  graded: Graded | undefined,
): void {
  const { records, stall: { rules } } = session;
  const own = records.own(linked, graded);
  const played = gameThrough(rules, own, linked);
  if (played) return session.resume(own, played);
  session.resume(records.shared(linked, graded), linked);
  say("These moves came with the link, so this game does not count as yours.");
}

/** Stores nothing, so that whatever is stored outlives a bad link or a bad code. */
function carryOn<State extends GameState>(
  session: Session<State>,
  last: LastGame<State>,
  linkFault: string | undefined,
): void {
  const { puzzles, records, stall: { rules } } = session;
  session.show(last.record ?? records.own(puzzles.first()));
  if (last.record) bookmarkInTab(rules, last.record);

  const faults: string[] = [];
  if (linkFault) faults.push(`This link cannot be opened. ${linkFault}`);
  if (last.fault) {
    faults.push(
      `Your saved game cannot be opened, and is left as it is. ${last.fault}`,
    );
  }
  if (faults.length === 0) return;

  const offers: Offer[] = [{
    label: "Start a fresh game",
    action: () => session.openAnother(),
  }];
  if (last.record && !last.fault) {
    offers.unshift({ label: "Carry on with my game" });
  }
  showNotice(faults.join(" "), offers);
}
