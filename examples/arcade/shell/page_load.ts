// Decides what is in play when the player arrives, or comes back.
import type { LoadFailure } from "@village-fete/games";
import {
  dailyOf,
  EASIEST_GRADE,
  firstResultIn,
  type Graded,
  importStored,
  isBegun,
  keyFor,
  nameOfDay,
  type Offer,
  played,
  Puzzle,
  SPARE,
} from "../../../elements/for_arcade.ts";
import { keysOf, lastUnfinished, recordsOf } from "../history/bookmark.ts";
import { explainCode } from "./english.ts";
import type { GamePage } from "./game_page.ts";
import { rememberLeftGame } from "./left_game.ts";
import {
  dayIn,
  isCutShort,
  type Link,
  LinkFault,
  type Part,
  readLink,
  readQuery,
  unusedParts,
} from "./links.ts";
import { hideNotice, showNotice } from "./notice.ts";
import { HARD_GRADE } from "./puzzles.ts";

const CUT_SHORT =
  "This link seems to be cut short, so this may not be the puzzle that was meant.";

export function openFirstGame(page: GamePage): void {
  const { session } = page;
  let puzzle: string | undefined;
  session.on("opened", () => {
    if (puzzle !== session.record.key) hideNotice();
    puzzle = session.record.key;
  });
  const failure = importStored(session.rules, session.records);
  // Opening a game rewrites the address.
  const { search } = location;
  const query = readQuery(search);
  try {
    const link = readLink(query, page);
    if (link && query.has("result")) openResult(page, link);
    else if (link) followLink(page, link);
    else if (!carryOn(page) && failure) explainLostSave(page, failure);
    mentionUnused(unusedParts(query, link ? [...link.used, "result"] : []));
    if (isCutShort(search)) showNotice(CUT_SHORT, [{ label: "Play this one" }]);
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    explainBadLink(page, error.message, dayIn(query));
  }
}

/** Opens the player's own unfinished game, or else today's, and says whether they had one. */
function carryOn(page: GamePage): boolean {
  const { records, rules } = page.session;
  const record = lastUnfinished(records, rules.ID);
  if (record && page.openRecord(record)) return true;
  page.openToday();
  return false;
}

function openResult(page: GamePage, link: Link): void {
  const { records, rules } = page.session;
  const puzzle = new Puzzle(rules, link.state, link.graded);
  const { first, key, text } = played(puzzle, records.find(puzzle.label));
  if (first) return page.openGame(puzzle, first);
  followLink(page, link);
  // An unreadable record may hold a result, and the game has shown its own notice about that.
  if (key.endsWith(SPARE) && !text) return;
  showNotice("You have no result for this puzzle yet.", [{ label: "Play it" }]);
}

function followLink(page: GamePage, { state, graded }: Link): void {
  const { session } = page;
  const { records, rules } = session;
  const own = new Puzzle(rules, state, graded);
  const inTab = history.state;
  const isReload = inTab?.ownKey === keyFor(own.label);
  const left = lastUnfinished(records, rules.ID);

  if (isBegun(state)) {
    // A link's moves are the player's own only if one of their games began with them.
    const { shown, tries } = played(own, records.find(own.label));
    const theirs = [shown, ...tries]
      .find(({ game }) => game.log.startsWith(state.log));
    if (theirs) page.openGame(own, theirs.game);
    else session.open(new Puzzle(rules, state, graded, "friend"));
  } else if (isReload && inTab.label.owner === "practice") {
    page.openRecord(inTab.label);
  } else session.open(own, undefined, isReload ? "chosen" : "opened");

  if (graded) offerEasier(page, graded);
  // Somebody who picks a day or a grade on this site means to change games.
  const isPicked = graded &&
    document.referrer.startsWith(`${location.origin}/`);
  if (isReload || isPicked || left?.key === session.record.key) return;
  rememberLeftGame(left?.key);
}

function offerEasier(page: GamePage, { seed, grade, daily }: Graded): void {
  const { session, frame } = page;
  const { records, rules } = session;
  if (!daily || grade < HARD_GRADE) return;
  // The offer would replace the message about a saved game.
  if (isBegun(session.state) || session.notices.lines.length > 0) return;
  const hasResult = recordsOf(records, rules.ID)
    .some((record) => record.owner === "player" && firstResultIn(record));
  if (hasResult) return;
  frame.ui.messages.say("New to this? This puzzle is a hard one.", {
    label: "Try an easier one",
    action: () => page.openGraded(dailyOf(seed, EASIEST_GRADE)),
  });
}

function mentionUnused(parts: readonly Part[]): void {
  if (parts.length === 0) return;
  const names = parts.map((part) => `“${part}”`).join(" and ");
  showNotice(
    `Part of this link was left out, since it does not go with the rest: ${names}.`,
    [{ label: "Play this one" }],
  );
}

function explainBadLink(
  page: GamePage,
  fault: string,
  daily: Graded | undefined,
): void {
  const hasGame = carryOn(page);
  const { graded } = page.session.record;
  const isInPlay = graded?.seed === daily?.seed &&
    graded?.grade === daily?.grade;
  const toToday = page.isTodayDone
    ? "See today’s result"
    : "Play today’s puzzle";
  const choices: Offer[] = [
    { label: hasGame ? "Carry on with my game" : toToday },
    daily && !isInPlay
      ? {
        label: `Play the puzzle of ${nameOfDay(daily.seed)}`,
        action: () => page.openGraded(daily),
      }
      : freshGame(page),
  ];
  showNotice(`This link cannot be opened. ${fault}`, choices);
}

/** Explains that a save in the oldest format does not load. A player who has any record has moved on, and is not told. */
function explainLostSave(page: GamePage, failure: LoadFailure): void {
  const { records, rules } = page.session;
  if (keysOf(records, rules.ID).length > 0) return;
  const cause = explainCode(failure);
  showNotice(
    `Your saved game cannot be opened, and is left as it is. ${cause}`,
    [freshGame(page)],
  );
}

function freshGame(page: GamePage): Offer {
  return { label: "Start a fresh game", action: () => page.openAnother() };
}
