// A player's own record as one text, which a page may keep anywhere. Its fields have dots between them:
// the version, the game, the puzzle, the date it was begun, the help, each try, and a checksum.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { hash, HASH_LENGTH } from "../../../_shared/hash.ts";
import { isDay } from "./days.ts";
import { dailyOf, type Graded, readGrade } from "./graded.ts";
import { logOf, replayed } from "./logs.ts";
import { type GameRecord, helpIn, isUntouched, recordOf } from "./record.ts";
import { ownLabel } from "./records.ts";
import type { Try } from "./tries.ts";

const VERSION = 1;

/** For all the texts that are given at once. */
export const MOST_TEXTS = 2_000;
export const MOST_CHARACTERS = 2_000_000;

/** Numbers are in base 36. Ten digits hold any date, and stay a safe integer. */
const RADIX = 36;
const NUMBER = "([a-z\\d]{1,10})";
const HELP = new RegExp(`^${NUMBER}_([01])((?:_[a-f\\d]{8})*)$`);
const TRY = new RegExp(`^${`${NUMBER}_`.repeat(4)}([01])_([a-z\\d]*)$`);

export type ProgressFault =
  | "damaged"
  | "newer"
  | "wrong-game"
  | "too-many"
  | "too-long";

export class BadProgress extends Error {
  readonly fault: ProgressFault;

  constructor(fault: ProgressFault) {
    super(fault);
    this.fault = fault;
  }
}

/** Gives `null` if the player has done nothing. */
export function writeProgress<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
): string | null {
  const { graded, game, begunOn, tries, hinted, unplacedHints, solver } =
    record;
  if (isUntouched(record) && !helpIn(record) && tries[0]!.at === 0) return null;
  const text = [
    `fete${VERSION}`,
    rules.ID,
    graded?.daily ? parts(graded.seed, graded.grade) : rules.puzzleCode(game),
    begunOn && isDay(begunOn) ? begunOn : "",
    parts(unplacedHints, Number(solver), ...hinted),
    ...tries.map(({ game, number, undos, at, help }) =>
      parts(
        number,
        undos,
        at,
        help?.hints ?? 0,
        help?.solver ? 1 : 0,
        logOf(game),
      )
    ),
  ].join(".");
  return `${text}.${hash(text)}`;
}

/** The whole texts of one game that a value holds. It replays nothing, and throws a `BadProgress`. */
export function splitProgress(id: string, value: string): string[] {
  if (value.length > MOST_CHARACTERS) throw new BadProgress("too-long");
  const texts = value.split(/\s+/).filter(Boolean);
  if (texts.length > MOST_TEXTS) throw new BadProgress("too-many");
  for (const text of texts) {
    const [, version, game] = /^fete(\d+)\.([^.]*)/.exec(text) ?? [];
    if (Number(version) > VERSION) throw new BadProgress("newer");
    const body = text.slice(0, -HASH_LENGTH - 1);
    check(Number(version) === VERSION && text === `${body}.${hash(body)}`);
    if (game !== id) throw new BadProgress("wrong-game");
  }
  return [...new Set(texts)];
}

/** Tells whole texts apart, in less room than they take. */
export function fingerprintOf(text: string): string {
  return text.slice(-HASH_LENGTH) + text.length;
}

/** The records in texts from `splitProgress`, in a list for each puzzle. It throws a `BadProgress`. */
export function readProgress<State extends Status>(
  rules: Rules<State>,
  texts: readonly string[],
): GameRecord<State>[][] {
  const byPuzzle = new Map<string, string[][]>();
  for (const text of texts) {
    const [, , puzzle = "", ...fields] = text.split(".").slice(0, -1);
    if (!byPuzzle.has(puzzle)) byPuzzle.set(puzzle, []);
    byPuzzle.get(puzzle)!.push(fields);
  }
  return [...byPuzzle].map(([name, fieldLists]) => {
    const graded = readDaily(name);
    const puzzle = graded ? rules.create(graded) : readPuzzle(rules, name);
    const label = ownLabel(rules, puzzle, graded);
    return fieldLists.map(([begunOn = "", help = "", ...tries]) => {
      const [, unplacedHints, solver, hinted] = check(HELP.exec(help));
      check(tries.length > 0 && (begunOn === "" || isDay(begunOn)));
      return recordOf({
        ...label,
        begunOn: begunOn || undefined,
        hinted: hinted!.split("_").slice(1),
        unplacedHints: parseInt(unplacedHints!, RADIX),
        solver: solver === "1",
        tries: tries.map((field) => readTry(rules, puzzle, field)),
      });
    });
  });
}

function parts(...values: (string | number)[]): string {
  return values.map((value) => value.toString(RADIX)).join("_");
}

function readDaily(name: string): Graded | undefined {
  const [day = "", grade = ""] = name.split("_");
  return isDay(day) ? dailyOf(day, check(readGrade(grade))) : undefined;
}

function readPuzzle<State extends Status>(
  rules: Rules<State>,
  code: string,
): State {
  const loaded = rules.load(code);
  return check(loaded.ok ? loaded.state : undefined);
}

function readTry<State extends Status>(
  rules: Rules<State>,
  puzzle: State,
  field: string,
): Try<State> {
  const found = check(TRY.exec(field));
  const numberAt = (group: number): number => parseInt(found[group]!, RADIX);
  const help = { hints: numberAt(4), solver: found[5] === "1" };
  return {
    game: check(replayed(rules, puzzle, found[6]!)),
    number: check(numberAt(1)),
    undos: numberAt(2),
    at: numberAt(3),
    help: help.hints > 0 || help.solver ? help : undefined,
  };
}

function check<Value>(value: Value): NonNullable<Value> {
  if (!value) throw new BadProgress("damaged");
  return value;
}
