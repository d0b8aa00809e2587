// A record as a progress text, which is stored, backed up and sent. Dots separate its fields, and underscores their parts:
//   fete2 . game . reader . code_owner . grade_daily_seed . onTime . what_when_… . try … . checksum
// A try is began_number_at_knewResult_trail, and then _at_verdict_score_hints_solver if it is finished.
import { hash, HASH_LENGTH } from "../../../_shared/hash.ts";
import { isDay } from "./days.ts";
import type { Graded } from "./graded.ts";
import {
  checksumOf,
  type GameRecord,
  type HelpGiven,
  isOwnDay,
  type Owner,
  UNTIMED,
} from "./record.ts";
import type { Try, Verdict } from "./tries.ts";

export const VERSION = 2;

/** An owner or a verdict is written as its index in its list. */
const OWNERS: readonly Owner[] = ["player", "friend", "practice"];
const VERDICTS: readonly Verdict[] = ["lost", "won", "perfect"];

/** Numbers are in base 36. Ten digits hold any date, and stay a safe integer. */
const RADIX = 36;
const LARGEST = RADIX ** 10 - 1;
const NUMBER = "[a-z\\d]{1,10}";

const HELP = `[a-z\\d]+_(?:${NUMBER})?`;
const HEAD = new RegExp(
  `^fete${VERSION}\\.([a-z-]+)\\.([a-f\\d]*)\\.([a-zA-Z\\d-]+)_([0-2])` +
    `\\.(?:([1-7])_([01])_([a-zA-Z\\d-]+))?\\.([01])\\.(${HELP}(?:_${HELP})*)?(?=\\.)`,
);
const TRY = new RegExp(
  `\\.(${NUMBER})_(${NUMBER})_(${NUMBER})_([01])_([a-z\\d-]*)` +
    `(?:_(${NUMBER})_([0-2])_(-?${NUMBER})_(${NUMBER})_([01]))?`,
  "y",
);

export function writeText(record: GameRecord): string {
  const { id, reader, owner, code, graded, onTime, help, tries } = record;
  const body = [
    `fete${VERSION}`,
    id,
    reader,
    field(isOwnDay(record) ? checksumOf(record) : code, OWNERS.indexOf(owner)),
    graded ? field(graded.grade, graded.daily, escapeSeed(graded.seed)) : "",
    field(onTime),
    help.map(([what, at]) => field(what, at === UNTIMED ? "" : at)).join("_"),
    ...tries.map(writeTry),
  ].join(".");
  return `${body}.${hash(body)}`;
}

/** A text without its checksum, or nothing if that is wrong. */
export function bodyOf(text: string): string | undefined {
  const body = text.slice(0, -HASH_LENGTH - 1);
  return text.endsWith(`.${hash(body)}`) ? body : undefined;
}

/** Returns `undefined` if the text is damaged, or is not in the `fete2` format. */
export function readText(text: string): GameRecord | undefined {
  const body = bodyOf(text);
  const head = body && HEAD.exec(text);
  if (!head) return undefined;
  const [{ length }, id, reader, code, owner, grade, daily, seed, onTime] =
    head;
  const graded: Graded | undefined = seed === undefined ? undefined : {
    seed: daily === "1" ? seed : unescapeSeed(seed),
    grade: Number(grade),
    daily: daily === "1",
  };
  if (graded?.daily && !isDay(graded.seed)) return undefined;

  const tries: Try[] = [];
  for (TRY.lastIndex = length; TRY.lastIndex < body.length;) {
    const parts = TRY.exec(body);
    if (!parts) return undefined;
    tries.push(readTry(parts));
  }
  return {
    id: id!,
    owner: OWNERS[Number(owner)]!,
    code: code!,
    graded,
    reader: reader!,
    onTime: onTime === "1",
    help: readHelp(head[9]?.split("_") ?? []),
    tries,
  };
}

function writeTry(attempt: Try): string {
  const { began, number, at, knewResult, trail, finish } = attempt;
  const start = field(began, number, at, knewResult, trail);
  if (!finish) return start;
  const { verdict, score, hints, solver } = finish;
  const rank = VERDICTS.indexOf(verdict);
  return field(start, finish.at, rank, score, hints, solver);
}

function readTry(parts: readonly (string | undefined)[]): Try {
  const numberAt = (index: number): number => parseInt(parts[index]!, RADIX);
  return {
    began: numberAt(1),
    number: numberAt(2),
    at: numberAt(3),
    knewResult: parts[4] === "1",
    trail: parts[5]!,
    finish: parts[6] === undefined ? undefined : {
      at: numberAt(6),
      verdict: VERDICTS[numberAt(7)]!,
      score: numberAt(8),
      hints: numberAt(9),
      solver: parts[10] === "1",
    },
  };
}

function readHelp(parts: readonly string[]): HelpGiven[] {
  const help: HelpGiven[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const at = parts[index + 1];
    help.push([parts[index]!, at ? parseInt(at, RADIX) : UNTIMED]);
  }
  return help;
}

function field(...parts: (string | number | boolean)[]): string {
  return parts.map((part) =>
    typeof part === "string"
      ? part
      : Math.min(Number(part), LARGEST).toString(RADIX)
  ).join("_");
}

/** A character outside the alphabet is `Z` and four hex digits, as in a save code. */
function escapeSeed(seed: string): string {
  return seed.replace(
    /[^a-zA-Y\d-]/g,
    (unit) => `Z${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function unescapeSeed(seed: string): string {
  return seed.replace(
    /Z(.{4})/g,
    (_, hex) => String.fromCharCode(parseInt(hex, 16)),
  );
}
