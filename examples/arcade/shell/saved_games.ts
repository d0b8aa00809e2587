// The lists of unfinished and finished games.
import {
  button,
  captionOf,
  count,
  gamesIn,
  type GameState,
  helpClause,
  html,
  isSame,
  logIn,
  played,
  type PlayedRecord,
  Puzzle,
  resultFor,
  type SavedRecord,
  set,
} from "../../../elements/for_arcade.ts";
import { keysOf, recordsOf } from "../history/bookmark.ts";
import { removeGame } from "../history/removal.ts";
import { resultLine, unreadableLine } from "./english.ts";
import type { GamePage } from "./game_page.ts";
import { fill, find, showLine } from "./page.ts";

/** Listing a puzzle means generating it again, so a long history is listed this many at a time. */
const PUZZLES_AT_A_TIME = 30;

/** Restoring a backup in another tab makes thousands of writes, so a redraw waits until they pause for this long. */
const LULL_MS = 100;

/** Games imported from bare save codes have no real times, and are given ones at the start of 1970. */
const EARLIEST_TRUE_TIME = Date.UTC(1971);

export function listSavedGames(page: GamePage): void {
  const { session } = page;
  const lists = [
    keepList(page, "#unfinished", false),
    keepList(page, "#finished", true),
  ];
  let hasGames = false;
  function refresh(): void {
    hasGames ||= keysOf(session.records, session.rules.ID).length > 0;
    for (const refreshList of lists) refreshList(hasGames);
  }
  session.on("opened", refresh);
  // The game in play is listed only once it is over.
  session.on("played", () => (!hasGames || session.state.over) && refresh());
  let lull: ReturnType<typeof setTimeout> | undefined;
  session.store.watch(({ writer, isElsewhere }) => {
    if (writer === session) return;
    clearTimeout(lull);
    if (isElsewhere) lull = setTimeout(refresh, LULL_MS);
    else refresh();
  });
}

/** Returns a function that redraws the list. The list is filled only while it is open. */
function keepList(
  page: GamePage,
  selector: string,
  isFinished: boolean,
): (isShown: boolean) => void {
  const { session } = page;
  const { records, rules } = session;
  const details = find<HTMLDetailsElement>(selector);
  const entriesOf = new Map<string, { text: string; list: HTMLElement[] }>();
  let most = PUZZLES_AT_A_TIME;

  function entriesFor(record: SavedRecord): HTMLElement[] {
    const isInPlay = record.key === session.record.key;
    const text = `${record.text} ${isInPlay && session.state.log}`;
    if (entriesOf.get(record.key)?.text !== text) {
      const puzzle = isInPlay ? session.puzzle : Puzzle.of(rules, record);
      const replayed = puzzle && played(puzzle, record);
      const list = (replayed ? gamesIn(replayed) : [])
        .filter((game) => game.over === isFinished)
        .filter((game) =>
          game.over || !isInPlay || !isSame(game, session.state)
        )
        .map((game) => entryFor(page, puzzle!, replayed!, game));
      entriesOf.set(record.key, { text, list });
    }
    return entriesOf.get(record.key)!.list;
  }

  function refresh(isShown: boolean): void {
    details.hidden = !isShown;
    if (!details.open) return;
    const all = recordsOf(records, rules.ID);
    const wanted = all.filter(({ tries }) =>
      tries.some((it) => logIn(it) && !!it.finish === isFinished)
    );
    const entries = wanted.slice(0, most).flatMap(entriesFor);
    if (wanted.length > most) entries.push(html("li", more));
    if (entries.length === 0) entries.push(html("li", "None."));
    fill(`${selector} ul`, ...entries);
    const unreadable = keysOf(records, rules.ID).length - all.length;
    showLine("#unreadable", unreadableLine(unreadable));
  }

  const more = button("Show more", () => {
    most += PUZZLES_AT_A_TIME;
    refresh(true);
  });
  details.addEventListener("toggle", () => refresh(true));
  return refresh;
}

function entryFor(
  page: GamePage,
  puzzle: Puzzle,
  record: PlayedRecord,
  game: GameState,
): HTMLElement {
  const caption = captionOf(page.frame.words, game, record.graded)().text;
  const open = button("", () => page.openGame(puzzle, game));
  open.append(
    html("bdi", caption),
    html("small", progressOf(page, record, game)),
  );
  open.className = "saved-game opens-game";
  if (game.over) return html("li", open);
  const discard = button("Remove", () => remove(page, puzzle, game));
  set(discard, { "aria-label": `Remove ${caption}` });
  return html("li", open, discard);
}

function progressOf(
  { frame: { definition: { rules, vocabulary } } }: GamePage,
  record: PlayedRecord,
  game: GameState,
): string {
  const { owner, tries } = record;
  if (game.over) {
    const help = helpClause(resultFor(record, game));
    return resultLine(owner, game.phase + help, vocabulary.summary(game));
  }
  const parts = [count(rules.history(game).length, vocabulary.move)];
  if (owner === "friend") parts.push("shared game");
  if (owner === "practice") parts.push("practice");
  const { at } = tries.findLast((it) => isSame(it.game, game))!;
  if (at > EARLIEST_TRUE_TIME) {
    const date = new Date(at)
      .toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    parts.push(`saved ${date}`);
  }
  return parts.join(", ");
}

function remove(page: GamePage, puzzle: Puzzle, game: GameState): void {
  const { session, frame } = page;
  const { records } = session;
  const putBack = removeGame(records, records.find(puzzle.label), game.log);
  records.store.tell();
  frame.ui.messages.say("That game is removed.", {
    label: "Bring it back",
    action(): void {
      putBack();
      session.open(puzzle, game);
    },
  });
  page.bringIntoView("#lines");
}
