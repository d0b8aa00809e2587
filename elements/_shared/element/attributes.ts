// Reads an element's attributes into settings and a puzzle, and rejects bad values.
import type { FeteAttributes } from "../../types.ts";
import { type Control, CONTROLS } from "../frame/types.ts";
import { dayAt, isDay } from "../progress/days.ts";
import { dailyOf, EASIEST_GRADE, readGrade } from "../progress/graded.ts";
import { isBegun } from "../progress/logs.ts";
import { Puzzle } from "../progress/puzzle.ts";
import type { Rules } from "../progress/rules.ts";
import { attempt } from "../progress/store.ts";
import { FAULTS } from "../words/faults.ts";

const USUAL_CONTROLS = "restart review share";

/** What frameworks write into an attribute for a value that is missing. */
const NO_VALUE = ["false", "null", "undefined"];

/** The values are `unknown`, since a page's script can set a property to anything. */
export type Attributes = { readonly [Name in keyof FeteAttributes]?: unknown };

/** The attributes that choose the puzzle. A change to any other leaves it in play. */
export type Choice = Readonly<
  Record<"day" | "timeZone" | "grade" | "seed" | "code", string | undefined>
>;

export interface Settings {
  readonly choice: Choice;
  readonly controls: readonly Control[];
  readonly link: string | undefined;
  readonly isReadonly: boolean;
  readonly usesStorage: boolean;
  /** Whether the puzzle is meant to change with the date. */
  readonly followsToday: boolean;
  readonly profile: string | undefined;
  readonly progress: string | undefined;
}

/** Throws a `RangeError` that names what is wrong. */
export function readSettings(attributes: Attributes): Settings {
  const choice = {
    day: valueOf(attributes.day),
    timeZone: readTimeZone(valueOf(attributes.timeZone)),
    grade: valueOf(attributes.grade),
    seed: nameOf("seed", attributes.seed),
    code: valueOf(attributes.code),
  };
  const given = (["day", "seed", "code"] as const)
    .filter((name) => choice[name] !== undefined);
  if (given.length > 1) throw new RangeError(FAULTS.clash(given));
  const { controls, readonly } = attributes;
  return {
    choice,
    controls: readControls(
      controls === "" ? "" : valueOf(controls) ?? USUAL_CONTROLS,
    ),
    link: readLink(valueOf(attributes.link)),
    isReadonly: Boolean(readonly),
    usesStorage: readStorage(attributes.storage),
    followsToday: given.length === 0 || choice.day === "today",
    profile: nameOf("profile", attributes.profile),
    progress: valueOf(attributes.progress),
  };
}

/** Throws a `RangeError` that names what is wrong. */
export function readPuzzle(
  rules: Rules,
  { day = "today", timeZone, grade: gradeText, seed, code }: Choice,
  now: number,
): Puzzle {
  const grade = gradeText === undefined ? undefined : readGrade(gradeText);
  if (gradeText !== undefined && !grade) throw badValue("grade", gradeText);
  if (code !== undefined) {
    const loaded = rules.load(code);
    if (!loaded.ok) throw new RangeError(FAULTS.code(loaded.message));
    const owner = isBegun(loaded.state) ? "friend" : "player";
    return new Puzzle(rules, loaded.state, undefined, owner);
  }
  if (day !== "today" && !isDay(day)) throw badValue("day", day);
  const graded = seed === undefined
    ? dailyOf(day === "today" ? dayAt(now, timeZone) : day, grade)
    : { seed, grade: grade ?? EASIEST_GRADE, daily: false };
  return Puzzle.graded(rules, graded);
}

/** Any text can be a seed or a profile, even "null". `NaN` and "[object Object]" are refused, since they come from mistakes. */
export function nameOf(
  attribute: "seed" | "profile",
  value: unknown,
): string | undefined {
  const text = textOf(value);
  if (/\[object \w+]/.test(text ?? "") || Number.isNaN(value)) {
    throw badValue(attribute, text!);
  }
  return text;
}

/** Preact and Vue clear a property with "". */
function textOf(value: unknown): string | undefined {
  return value === false ? undefined : String(value ?? "") || undefined;
}

function valueOf(value: unknown): string | undefined {
  const text = textOf(value);
  return text && !NO_VALUE.includes(text) ? text : undefined;
}

/** `false` means off, so that a page that writes `storage={consent}` stores nothing when consent is refused. */
export function readStorage(value: unknown): boolean {
  if (String(value) === "false") return false;
  const text = valueOf(value) ?? "on";
  if (!["on", "off", "true"].includes(text)) throw badValue("storage", text);
  return text !== "off";
}

function readTimeZone(text: string | undefined): string | undefined {
  if (text === undefined || attempt(() => dayAt(0, text))) return text;
  throw badValue("time-zone", text);
}

/** The link may be relative to the page's address. */
function readLink(text: string | undefined): string | undefined {
  if (URL.canParse(text ?? "", "https://example.com")) return text;
  throw badValue("link", String(text));
}

function readControls(text: string): Control[] {
  return text.split(/\s+/).filter(Boolean).map((name) => {
    const control = CONTROLS.find((known) => known === name);
    if (!control) throw badValue("controls", name);
    return control;
  });
}

function badValue(...fault: Parameters<typeof FAULTS.value>): RangeError {
  return new RangeError(FAULTS.value(...fault));
}
