// A record as it is stored: JSON that every release can read.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { switchedTo } from "./changes.ts";
import { readGraded } from "./graded.ts";
import { distinct, isSame, logOf } from "./logs.ts";
import {
  attemptIn,
  type GameRecord,
  gamesIn,
  helpIn,
  merged,
  OWNERS,
  recordOf,
  tryEndingIn,
} from "./record.ts";
import { type Fields, fieldsOf, type Join } from "./store.ts";
import type { Help, Try } from "./tries.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

/** Raise it only when an older page would misread a record. New fields need no new version. */
const VERSION = 1;

/** The first result's verdict is stored, so that years of results are counted without a replay. */
const STORED_VERDICTS = { perfect: "Perfect", won: "Won", lost: "Lost" };

export function verdictIn({ verdict }: Fields): Verdict | undefined {
  return (Object.keys(STORED_VERDICTS) as Verdict[])
    .find((known) => STORED_VERDICTS[known] === verdict);
}

/** `kept` is what was stored before, whose fields stay if this page does not know them. */
export function writeRecord<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
  kept: Fields = {},
): string {
  const { owner, graded, begunOn, game, first, best, tries, hinted } = record;
  const named = [game, first, best];
  const helped = tries.filter(({ help }) => help)
    .filter((it) => it === tryEndingIn(record, it.game))
    .map(({ game, help }) => ({ ...help, game: rules.save(game) }));
  // Most records have one plain try, which the other fields describe in full.
  const isPlain = tries.length === 1 && tries[0]!.undos === 0;
  return JSON.stringify({
    ...kept,
    version: VERSION,
    owner,
    graded,
    begunOn,
    game: rules.save(game),
    setAside: gamesIn(record)
      .filter((it) => !named.some((other) => other && isSame(other, it)))
      .map((it) => rules.save(it)),
    first: first && rules.save(first),
    firstAt: first && tryEndingIn(record, first)!.at,
    verdict: first && STORED_VERDICTS[verdictOn(rules, record, first)],
    best: best && rules.save(best),
    pastTries: attemptIn(record) - Number(!game.over),
    playedAt: tries[0]!.at,
    help: helpIn(record),
    helped: helped.length > 0 ? helped : undefined,
    hinted: hinted.length > 0 ? hinted : undefined,
    tries: isPlain
      ? undefined
      : tries.map(({ game, ...rest }) => ({ log: logOf(game), ...rest })),
  });
}

/** All of a record or nothing, since storing part of one would drop the rest. */
export function readRecord<State extends Status>(
  rules: Rules<State>,
  key: string,
  stored: Fields,
): GameRecord<State> | undefined {
  const owner = OWNERS.find((known) => known === stored.owner);
  const { version, setAside, helped = [], begunOn } = stored;
  if (version !== VERSION || !owner) return undefined;
  if (!Array.isArray(setAside) || !Array.isArray(helped)) return undefined;

  const games = new Map<unknown, State>();
  const codes = [
    stored.game,
    ...setAside,
    ...helped.map((it) => it?.game),
    ...[stored.best, stored.first].filter(Boolean),
  ];
  for (const code of new Set(codes)) {
    const loaded = rules.load(code);
    if (!loaded.ok) return undefined;
    games.set(code, loaded.state);
  }
  const listed = listedTries(rules, stored, [...games.values()]);
  const times = new Map(listed.map(({ game, at }) => [logOf(game), at]));
  // An older page's restore may have brought the first result's moves from an earlier time.
  const unlisted = impliedTries(stored, games).filter(({ game, at }) =>
    game === games.get(stored.first)
      ? at < (times.get(logOf(game)) ?? Infinity)
      : !times.has(logOf(game))
  );
  const hinted = listIn(stored.hinted).filter((it) => typeof it === "string");
  const help = readHelp(stored.help);
  const record = recordOf({
    key,
    owner,
    graded: readGraded(stored.graded),
    begunOn: typeof begunOn === "string" ? begunOn : undefined,
    tries: [...listed, ...unlisted],
    hinted,
    unplacedHints: Math.max(0, (help?.hints ?? 0) - hinted.length),
    solver: help?.solver ?? false,
  });
  // An older page changes the game in play without a word in `tries`.
  const game = games.get(stored.game)!;
  return game.over
    ? record
    : switchedTo(record, game, countIn(stored.playedAt) ?? 0);
}

/** Merges two stored records. If theirs adds nothing, ours stays as it is. */
export function joinRecords<State extends Status>(
  rules: Rules<State>,
): Join {
  return (ourText, theirText) => {
    const [ourFields, theirFields] = [fieldsOf(ourText), fieldsOf(theirText)];
    const ours = readRecord(rules, "", ourFields);
    const theirs = readRecord(rules, "", theirFields);
    if (!ours || !theirs) return undefined;
    const fields = { ...ourFields, ...theirFields, ...ourFields };
    const text = writeRecord(rules, merged([ours, theirs]), fields);
    return text === writeRecord(rules, ours, ourFields) ? ourText : text;
  };
}

/** An older page keeps `tries` without updating it, so only those whose games are still there count. */
function listedTries<State extends Status>(
  rules: Rules<State>,
  stored: Fields,
  games: readonly State[],
): Try<State>[] {
  const byLog = new Map(games.map((game) => [logOf(game), game]));
  return listIn(stored.tries).flatMap((entry) => {
    const { log, number, undos, at, help } = Object(entry);
    const game = log === "" ? rules.restart(games[0]!).state : byLog.get(log);
    const isSound = game && [number, undos, at].every(isCount);
    return isSound ? [{ game, number, undos, at, help: readHelp(help) }] : [];
  });
}

/** The tries that the other fields tell of: the game in play, and then the rest, latest first. */
function impliedTries<State extends Status>(
  stored: Fields,
  byCode: ReadonlyMap<unknown, State>,
): Try<State>[] {
  const games = distinct([...byCode.values()]);
  const first = byCode.get(stored.first);
  const playedAt = countIn(stored.playedAt) ?? 0;
  const firstAt = countIn(stored.firstAt) ?? playedAt;
  const pastTries = countIn(stored.pastTries) ?? 0;
  const attempt = Math.max(pastTries + Number(!games[0]!.over), games.length);

  function timeOf(game: State, index: number): number {
    if (!first) return playedAt;
    if (isSame(game, first)) return firstAt;
    if (index === 0) return Math.max(playedAt, firstAt + 2);
    return game.over ? firstAt + 1 : firstAt;
  }
  const helps = new Map(
    listIn(stored.helped).map((
      it,
    ) => [logOf(byCode.get(Object(it).game)!), readHelp(it)]),
  );
  return games.map((game, index) => ({
    game,
    number: attempt - index,
    undos: 0,
    at: timeOf(game, index),
    help: helps.get(logOf(game)),
  }));
}

function listIn(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

function isCount(stored: unknown): stored is number {
  return Number.isSafeInteger(stored) && Number(stored) >= 0;
}

function countIn(stored: unknown): number | undefined {
  return isCount(stored) ? stored : undefined;
}

function readHelp(stored: unknown): Help | undefined {
  if (!stored) return undefined;
  const { hints, solver } = Object(stored);
  return { hints: countIn(hints) ?? 0, solver: solver === true };
}
