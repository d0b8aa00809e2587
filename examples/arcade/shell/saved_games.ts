// The lists of unfinished and finished games.
import {
  count,
  finishedIn,
  type GameRecord,
  helpClause,
  helpWith,
  html,
  isSame,
  type Session,
  set,
  unfinishedIn,
  without,
} from "../../../elements/for_arcade.ts";
import { captionOf, resultLine } from "./english.ts";
import type { GamePage } from "./game_page.ts";
import { find, showLine } from "./page.ts";
import type { GameState } from "./puzzles.ts";

export function listSavedGames<State extends GameState>(
  page: GamePage<State>,
): void {
  const { session } = page;
  const { records, rules } = session;
  const lists = { "#unfinished": unfinishedIn, "#finished": finishedIn };

  for (const [selector, gamesIn] of Object.entries(lists)) {
    const details = find(selector, HTMLDetailsElement);
    // Only an open list is filled, since that replays every saved game.
    const update = (): void => {
      details.hidden = records.keys().length === 0;
      if (!details.open) return;
      const entries = records.all().flatMap((record) =>
        gamesIn(rules, record)
          .filter((game) => game.over || !isInPlay(session, record, game))
          .map((game) => entryFor(page, record, game))
      );
      if (entries.length === 0) entries.push(html("li", "None."));
      find(`${selector} ul`, HTMLElement).replaceChildren(...entries);
      mentionUnreadable(session);
    };
    details.addEventListener("toggle", update);
    session.on("changed", update);
  }
}

function isInPlay<State extends GameState>(
  session: Session<State>,
  { key }: GameRecord<State>,
  game: State,
): boolean {
  return key === session.record.key &&
    isSame(session.rules, game, session.state);
}

function entryFor<State extends GameState>(
  page: GamePage<State>,
  record: GameRecord<State>,
  game: State,
): HTMLElement {
  const { session } = page;
  const caption = captionOf(page.frame.stall.terms, game, record.graded);
  const open = html(
    "button",
    html("bdi", caption),
    html("small", progressOf(page, record, game)),
  );
  open.className = "saved-game opens-game";
  open.addEventListener("click", () => session.resume(record, game));
  if (game.over) return html("li", open);

  const discard = html("button", "Remove");
  set(discard, { "aria-label": `Remove ${caption}` });
  discard.addEventListener("click", () => forget(page, record, game));
  return html("li", open, discard);
}

function progressOf<State extends GameState>(
  { frame: { stall } }: GamePage<State>,
  record: GameRecord<State>,
  game: State,
): string {
  const { owner, playedAt } = record;
  if (game.over) {
    const help = helpClause(helpWith(stall.rules, record, game));
    return resultLine(owner, game.phase, stall.terms.summary(game) + help);
  }
  const parts = [count(stall.rules.history(game).length, stall.terms.move)];
  if (owner === "friend") parts.push("shared game");
  if (owner === "practice") parts.push("practice");
  if (playedAt) {
    const date = new Date(playedAt)
      .toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    parts.push(`saved ${date}`);
  }
  return parts.join(", ");
}

function forget<State extends GameState>(
  page: GamePage<State>,
  record: GameRecord<State>,
  game: State,
): void {
  const { session, frame } = page;
  const { records, rules } = session;
  const remainder = without(rules, records.latest(record), game);
  records.putOrRemove(remainder);
  if (record.key === session.record.key) session.show(remainder);
  else session.announce("changed");
  frame.host.voice.say("That game is removed.", {
    label: "Bring it back",
    action: () => session.resume(remainder, game),
  });
  page.bringIntoView("#lines");
}

function mentionUnreadable<State extends GameState>(
  { records }: Session<State>,
): void {
  const { length } = records.keys().filter((key) => records.isUnreadable(key));
  const games = count(length, "saved game");
  showLine(
    "#unreadable",
    length > 0 ? `Kept, but damaged or from a newer version: ${games}.` : "",
  );
}
