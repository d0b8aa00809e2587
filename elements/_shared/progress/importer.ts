// Converts the older formats: bare save codes, JSON records and `fete1` progress texts. No other file parses them.
import type { LoadFailure } from "@village-fete/games";
import { DAY_MS, isDay } from "./days.ts";
import { dailyOf, readGrade, readGraded } from "./graded.ts";
import { Puzzle } from "./puzzle.ts";
import {
  blankRecord,
  checksumOf,
  type GameRecord,
  type HelpGiven,
  isOwnDay,
  merged,
  type Owner,
  SOLVER,
  UNTIMED,
} from "./record.ts";
import { bodyOf } from "./record_text.ts";
import type { Records } from "./records.ts";
import type { Rules } from "./rules.ts";
import { attempt, SPARE } from "./store.ts";
import type { Help, Try } from "./tries.ts";

interface OldTry {
  readonly log: string;
  readonly number: number;
  readonly at: number;
  readonly finishedAt?: number;
  readonly help?: Help | undefined;
}

/** What both a JSON record and a `fete1` text hold. Neither says when help was given. */
interface OldRecord {
  readonly begunOn?: string | undefined;
  readonly help?: Help | undefined;
  readonly hinted?: readonly string[];
  readonly tries: readonly OldTry[];
}

/** A record in the old JSON format. Each game is a save code, and the optional fields are missing from the oldest. */
interface RecordJson extends Partial<OldRecord> {
  readonly version: number;
  readonly owner: Owner;
  readonly graded?: unknown;
  readonly game: string;
  readonly setAside: readonly string[];
  readonly first?: string;
  readonly best?: string;
  readonly playedAt?: number;
  readonly firstAt?: number;
  readonly pastTries?: number;
  readonly helped?: readonly (Help & { game: string })[];
}

/**
 * Converts one game's old values under `keys`. A value is replaced in a single write, or removed
 * only once its record is stored, so an import that is cut off loses nothing, and the next one finishes it.
 * It returns the failure if the game in play was stored as a bare save code that does not load.
 */
export function importStored(
  rules: Rules,
  records: Records,
  keys: readonly string[] = records.store.keys(),
): LoadFailure | undefined {
  const { store, reader } = records;
  const ours = keys.filter((key) => key.startsWith(`${rules.ID}:record:`));
  const helpAlone = new Map<string, GameRecord>();
  for (const key of ours) {
    const value = store.read(key);
    // A value of the wrong shape throws somewhere in its reader, and is then left as it is.
    const record = value?.startsWith("{") &&
      attempt(() => fromJson(rules, value, key));
    if (!record) continue;
    if (record.graded || record.tries.length > 0) {
      records.put(key, { ...record, reader });
    } else helpAlone.set(key, { ...record, reader });
  }

  // JSON records repeat a day's help under the puzzle's code, where it would count for any day with that puzzle.
  const days = helpAlone.size > 0 ? records.all().filter(isOwnDay) : [];
  for (const [key, record] of helpAlone) {
    const alike = days.filter((day) => checksumOf(day) === checksumOf(record));
    for (const day of alike) records.add([merged(day, [record])]);
    if (alike.length === 0) records.put(key, record);
    else if (!store.isFailing) store.remove(key);
  }

  // Play that went under a spare key, because the usual key was unreadable, is merged back once that key can be read.
  for (const key of ours.filter((key) => key.endsWith(SPARE))) {
    const record = records.read(key);
    if (!record || !records.read(key.slice(0, -SPARE.length))) continue;
    records.add([record]);
    if (!store.isFailing) store.remove(key);
  }
  return importCodes(rules, records);
}

/** The oldest format is bare save codes: one in play, a list set aside, and a list of those that are imported already. */
function importCodes(rules: Rules, records: Records): LoadFailure | undefined {
  const { store } = records;
  const [inPlay, aside, done] = [
    rules.ID,
    `${rules.ID}:aside`,
    `${rules.ID}:imported`,
  ];
  const codesAt = (key: string): string[] =>
    store.read(key)?.match(/\S+/g) ?? [];
  const imported = codesAt(done);
  let failure: LoadFailure | undefined;
  for (const key of [aside, inPlay]) {
    const codes = codesAt(key).reverse();
    const unread = codes.filter((code, index) => {
      if (imported.includes(code)) return false;
      const loaded = rules.load(code);
      if (!loaded.ok && key === inPlay) failure = loaded;
      if (!loaded.ok) return true;
      const puzzle = new Puzzle(rules, loaded.state);
      // They have no times, so they are given early ones, in the order of play.
      const at = key === inPlay ? DAY_MS : index + 1;
      const tries = [{ log: loaded.state.log, number: 1, at }];
      records.add([converted(puzzle, { tries: tries.filter((it) => it.log) })]);
      if (key === inPlay) {
        store.write(`${key}:bookmark`, JSON.stringify(puzzle.label));
      }
      return false;
    });
    if (store.isFailing || unread.length === codes.length) continue;
    if (unread.length === 0) store.remove(key);
    else store.write(key, unread.reverse().join(" "));
  }
  if (imported.length > 0 && !store.isFailing) store.remove(done);
  return failure;
}

function fromJson(rules: Rules, value: string, key: string): GameRecord {
  const json: RecordJson = JSON.parse(value);
  const { owner, first, best, helped = [], playedAt = 0, pastTries = 0 } = json;
  const { firstAt = playedAt } = json;
  check(json.version === 1 && /^(player|friend|practice)$/.test(owner));
  const code = owner === "player" ? json.game : key.match(/[\w-]+/g)!.at(-1)!;
  const loaded = rules.load(code);
  const start = check(loaded.ok ? loaded.state : undefined);
  const puzzle = new Puzzle(rules, start, readGraded(json.graded), owner);
  puzzle.remember(start);

  const codes = [json.game, ...json.setAside, ...helped.map((it) => it.game)];
  const logs = [
    ...new Set([...codes, best ?? [], first ?? []].flat().map(logInCode)),
  ];
  const isOver = check(puzzle.gameAt(logs[0]!)).over;
  const tryNumber = Math.max(pastTries + Number(!isOver), logs.length);
  // `tries` may be missing or stale, since an older page did not update it. The save codes say which tries exist.
  const listed = (json.tries ?? []).filter(({ log }) => logs.includes(log));
  const implied = logs.map((log, index) => ({
    log,
    number: tryNumber - index,
    at: playedAt,
    finishedAt: first && log === logInCode(first)
      ? firstAt
      : Math.max(playedAt, firstAt + 1),
    help: helped.find(({ game }) => logInCode(game) === log),
  })).filter(({ log }) => !listed.some((it) => it.log === log));
  return converted(puzzle, { ...json, tries: [...listed, ...implied] });
}

function logInCode(code: string): string {
  return check(/-m([a-z\d]*)(-\d+)?-[a-f\d]{8}$/.exec(code))[1]!;
}

/** Reads a `fete1` progress text, or throws. After the game's ID come the puzzle, the date it was begun, the help and each try. */
export function importText(rules: Rules, text: string): GameRecord {
  const [[code = "", grade = ""] = [], [begunOn] = [], help = [], ...tries] =
    check(bodyOf(text)).split(".").slice(2).map((field) => field.split("_"));
  const graded = isDay(code)
    ? dailyOf(code, check(readGrade(grade)))
    : undefined;
  const [unplacedHints = "", solver, ...hinted] = help;
  const numberIn = (digits = ""): number => parseInt(digits, 36);
  return converted(check(Puzzle.of(rules, { owner: "player", code, graded })), {
    begunOn,
    help: {
      hints: numberIn(unplacedHints) + hinted.length,
      solver: solver === "1",
    },
    hinted,
    tries: tries.map(([number, , at, hints, solver, log]) => ({
      log: log!,
      number: numberIn(number),
      at: numberIn(at),
      help: { hints: numberIn(hints), solver: solver === "1" },
    })),
  });
}

function converted(
  puzzle: Puzzle,
  { begunOn, help, hinted = [], tries: oldTries }: OldRecord,
): GameRecord {
  const { label } = puzzle;
  const games = oldTries.map(({ log }) => check(puzzle.gameAt(log)));
  const hasResult = games.some(({ over }) => over);
  const tries = oldTries.map((old, index): Try => {
    const game = games[index]!;
    const finish = {
      at: count(old.finishedAt ?? old.at),
      hints: count(old.help?.hints ?? 0),
      solver: old.help?.solver === true,
    };
    return {
      began: 0,
      number: count(old.number),
      trail: old.log,
      at: count(old.at),
      // The old formats showed the result in place of a try with no moves, so such a try must not hide it.
      knewResult: hasResult && old.log !== "",
      finish: game.over ? { ...finish, ...puzzle.judge(game) } : undefined,
    };
  }).filter(({ trail, at }) => trail || at);

  // The old formats may only count hints, without their positions. Those hints are named by number.
  const length = Math.min(count(help?.hints ?? 0) - hinted.length, MOST_HINTS);
  const shown = [
    ...hinted.map((hash) => check(/^[a-f\d]{8}$/.exec(hash))[0]),
    ...Array.from({ length }, (_, index) => String(index)),
    ...help?.solver ? [SOLVER] : [],
  ];
  return merged(blankRecord(label), [{
    onTime: isOwnDay(label) && !!begunOn && begunOn <= label.graded!.seed,
    help: shown.map((what): HelpGiven => [what, UNTIMED]),
    tries,
  }]);
}

/** No player asks for this many. The limit stops a short text from expanding into a vast record. */
const MOST_HINTS = 1000;

function count(value: number): number {
  check(Number.isSafeInteger(value) && value >= 0);
  return value;
}

function check<Value>(value: Value): NonNullable<Value> {
  if (!value) throw new RangeError();
  return value;
}
