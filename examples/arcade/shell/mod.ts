// The shell: all that the four pages have in common.
import { arrive } from "./arrival.ts";
import { ignoreStrayDoubleClicks } from "./double_clicks.ts";
import { keepSignposts } from "./fete/signposts.ts";
import { returnFocusAfterUse } from "./focus.ts";
import { offerLevels } from "./level_menu.ts";
import { offerOnward } from "./onward.ts";
import { offerReview } from "./review/reviewer.ts";
import { listSavedGames } from "./saved_games.ts";
import { Session } from "./session.ts";
import { offerSharing } from "./share.ts";
import { keepSign } from "./sign.ts";
import { offerSolver } from "./solver.ts";
import { offerTools } from "./toolbar.ts";
import type { GameState, Stall } from "./types.ts";

/** Runs a game on the page. */
export function openStall<State extends GameState, Move, Event>(
  stall: Stall<State, Move, Event>,
): void {
  const session = new Session<State>(stall);
  returnFocusAfterUse();
  ignoreStrayDoubleClicks();
  keepSign(session);
  keepSignposts(session);
  offerTools(session);
  offerLevels(session);
  offerOnward(session);
  offerSolver(session);
  offerReview(session);
  offerSharing(session);
  listSavedGames(session);
  arrive(session);
}
