// Reads the puzzle that a link asks for, or explains to the player what is wrong with the link.
import {
  dailyOf,
  type GameState,
  type Graded,
  GRADES,
  isOfFete,
  readGrade,
  type Rules,
  today,
} from "../../../elements/for_arcade.ts";
import { titleOf } from "../../titles.ts";
import { classicCode } from "../history/bookmark.ts";
import { faultInDay } from "./calendar.ts";
import { explainCode } from "./english.ts";
import type { GamePage } from "./game_page.ts";
import { anyAtGrade, classicSeed } from "./puzzles.ts";

const PARTS = [
  "code",
  "day",
  "today",
  "grade",
  "seed",
  "level",
  "classic",
  "result",
] as const;
export type Part = typeof PARTS[number];

export interface Link {
  readonly state: GameState;
  readonly graded?: Graded | undefined;
  /** The parts of the link that led to it. */
  readonly used: readonly Part[];
}

type Page = Pick<GamePage, "session" | "levels">;

/** The error for a link that cannot be opened. Its message is shown to the player. */
export class LinkFault extends Error {}

/** A link that has been through HTML, as in an email, may have `&amp;` for each `&`. */
export function readQuery(search: string): URLSearchParams {
  return new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi, "&"));
}

/** Whether a query ends partway through a parameter's name, or just after an `&`. */
export function isCutShort(search: string): boolean {
  const last = /&(?:amp;)*([a-z]*)$/.exec(search)?.[1];
  return last !== undefined &&
    PARTS.some((part) => part !== last && part.startsWith(last));
}

/** The query that opens a puzzle, or a save code of it. */
export function queryOf(
  graded: Graded | undefined,
  puzzleCode: string,
  code: string | undefined,
): URLSearchParams {
  const query = new URLSearchParams();
  if (graded?.daily) query.set("day", graded.seed);
  if (graded && !isOfFete(graded)) query.set("grade", String(graded.grade));
  if (graded && !graded.daily) query.set("seed", graded.seed);
  if (code || !graded) query.set("code", code ?? puzzleCode);
  return query;
}

/** Gives nothing if the query names no puzzle, and throws a `LinkFault` if it names a bad one. */
export function readLink(query: URLSearchParams, page: Page): Link | undefined {
  const { rules } = page.session;
  const code = query.get("code");
  if (code !== null) return fromCode(query, rules, code);
  return fromGraded(query, rules) ?? fromClassic(query, page);
}

/** The known parameters that were not used, or that were given twice with different values. */
export function unusedParts(
  query: URLSearchParams,
  used: readonly Part[],
): Part[] {
  return PARTS.filter((part) =>
    new Set(query.getAll(part)).size > Number(used.includes(part))
  );
}

/** The day that a link names, even one that cannot be opened as it is. */
export function dayIn(query: URLSearchParams): Graded | undefined {
  const text = query.get("day");
  if (text === null) return undefined;
  const [day = ""] = /\d{4}-\d\d-\d\d/.exec(text) ?? [];
  const grade = readGrade(query.get("grade") ?? "");
  return dailyOf(faultInDay(day) ? today() : day, grade);
}

/** A code takes the link's day or grade only if it really is a game of that puzzle. */
function fromCode(query: URLSearchParams, rules: Rules, code: string): Link {
  const loaded = rules.load(code);
  if (!loaded.ok) {
    const game = /^(?<game>[a-z-]+)-v\d/.exec(code)?.groups?.game;
    throw new LinkFault(
      loaded.reason === "wrong-game" && game
        ? `It is for ${titleOf(game)}.`
        : explainCode(loaded),
    );
  }
  const { state } = loaded;
  try {
    const origin = fromGraded(query, rules);
    if (origin && rules.puzzleCode(origin.state) === rules.puzzleCode(state)) {
      return { state, graded: origin.graded, used: ["code", ...origin.used] };
    }
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
  }
  return { state, used: ["code"] };
}

function fromGraded(query: URLSearchParams, rules: Rules): Link | undefined {
  const gradeText = query.get("grade");
  const grade = readGrade(gradeText ?? "");
  if (gradeText !== null && !grade) {
    throw new LinkFault(
      `Its grade is not a whole number from 1 to ${GRADES.length}.`,
    );
  }
  const open = (graded: Graded, part: Part): Link => ({
    state: fromSeed(graded.seed, () => rules.create(graded)),
    graded,
    used: ["grade", part],
  });

  const dayText = query.get("day");
  if (dayText !== null) {
    const day = dayText === "today" ? today() : dayText;
    const fault = faultInDay(day);
    if (fault) throw new LinkFault(fault);
    return open(dailyOf(day, grade), "day");
  }
  if (!grade) return undefined;
  const seed = query.get("seed");
  if (seed !== null) return open({ seed, grade, daily: false }, "seed");
  const graded = query.has("today") ? dailyOf(today(), grade) : undefined;
  return open(graded ?? anyAtGrade(grade), "today");
}

function fromClassic(
  query: URLSearchParams,
  { levels: allLevels, session }: Page,
): Link | undefined {
  const seedPart = query.has("today") ? "today" : "seed";
  const seed = query.has("today") ? classicSeed() : query.get("seed");
  const levelText = query.get("level");
  if (seed === null && levelText === null) {
    if (!query.has("classic")) return undefined;
    const { records, rules } = session;
    const marked = rules.load(classicCode(records, rules.ID));
    const state = marked.ok ? marked.state : allLevels[0]!.start(classicSeed());
    return { state, used: ["classic"] };
  }
  if (levelText !== null && !/^\d+$/.test(levelText)) {
    throw new LinkFault("Its level is not a whole number.");
  }
  const level = Number(levelText ?? 1);
  // With a seed, the level's number counts only the levels that are generated from a seed.
  const levels = allLevels.filter(({ fixed }) => seed === null || !fixed);
  const choice = levels[level - 1];
  if (!choice) {
    const range = levels.length > 1 ? `1 to ${levels.length}` : "level 1";
    throw new LinkFault(`There is no level ${level}, only ${range}.`);
  }
  const state = fromSeed(seed ?? classicSeed(), choice.start);
  return { state, used: [seedPart, "level", "classic"] };
}

function fromSeed<GameState>(
  seed: string,
  start: (seed: string) => GameState,
): GameState {
  try {
    return start(seed);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const fault = seed.trim() ? "too long" : "missing";
    throw new LinkFault(`The puzzle’s name, its seed, is ${fault}.`);
  }
}
