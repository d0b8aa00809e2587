// The lists of unfinished and finished games.
import {
  browserStore,
  count,
  finishedIn,
  type GameRecord,
  helpClause,
  helpWith,
  html,
  isSame,
  recordPrefix,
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
  keepList(page, "#unfinished", unfinishedIn);
  keepList(page, "#finished", finishedIn);
}

/** Only an open list is filled, since that replays every saved game. A change redraws its own record's entries. */
function keepList<State extends GameState>(
  page: GamePage<State>,
  selector: string,
  gamesIn: (record: GameRecord<State>) => State[],
): void {
  const { session } = page;
  const { records, rules } = session;
  const details = find(selector, HTMLDetailsElement);
  const list = find(`${selector} ul`, HTMLElement);
  const none = html("li", "None.");
  const entriesByKey = new Map<string, HTMLElement[]>();
  let keyInPlay: string | undefined;

  function update(key: string): void {
    details.hidden &&= !records.read(key) && records.keys().length === 0;
    if (!details.open) return;
    const record = records.read(key);
    const entries = (record ? gamesIn(record) : [])
      .filter((game) => game.over || !isInPlay(session, key, game))
      .map((game) => entryFor(page, record!, game, () => update(key)));
    const old = entriesByKey.get(key) ?? [];
    entriesByKey.set(key, entries);
    if (old[0]) old[0].before(...entries);
    else list.prepend(...entries);
    for (const entry of [...old, none]) entry.remove();
    if (!list.firstChild) list.append(none);
  }

  function fill(): void {
    entriesByKey.clear();
    list.replaceChildren(none);
    if (!details.open) return;
    for (const { key } of records.all().reverse()) update(key);
    mentionUnreadable(session);
  }

  details.addEventListener("toggle", fill);
  session.on("changed", () => {
    const { key } = session.record;
    if (keyInPlay !== undefined && keyInPlay !== key) update(keyInPlay);
    update(keyInPlay = key);
  });
  const prefix = recordPrefix(rules.ID);
  browserStore.onWriteElsewhere((key) => {
    if (key === undefined) fill();
    else if (key.startsWith(prefix)) update(key.slice(prefix.length));
  });
}

function isInPlay<State extends GameState>(
  session: Session<State>,
  key: string,
  game: State,
): boolean {
  return key === session.record.key && isSame(game, session.state);
}

function entryFor<State extends GameState>(
  page: GamePage<State>,
  record: GameRecord<State>,
  game: State,
  removed: () => void,
): HTMLElement {
  const { session } = page;
  const caption = captionOf(page.frame.stall.vocabulary, game, record.graded);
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
  discard.addEventListener("click", () => {
    forget(page, record, game);
    removed();
  });
  return html("li", open, discard);
}

function progressOf<State extends GameState>(
  { frame: { stall } }: GamePage<State>,
  record: GameRecord<State>,
  game: State,
): string {
  const { owner, tries } = record;
  if (game.over) {
    const help = helpClause(helpWith(record, game));
    return resultLine(owner, game.phase, stall.vocabulary.summary(game) + help);
  }
  const parts = [
    count(stall.rules.history(game).length, stall.vocabulary.move),
  ];
  if (owner === "friend") parts.push("shared game");
  if (owner === "practice") parts.push("practice");
  const playedAt = tries.find((it) => isSame(it.game, game))?.at;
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
  const remainder = without(rules, records.latest(record), game, Date.now());
  records.putOrRemove(remainder);
  if (record.key === session.record.key) session.resume(remainder);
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
