// What an element's attributes ask for, or what is wrong with them.
import type { Game, Status } from "@village-fete/games";
import type { FeteAttributes } from "../../types.ts";
import { isDay, today } from "../progress/days.ts";
import {
  dailyOf,
  EASIEST_GRADE,
  type Graded,
  readGrade,
} from "../progress/graded.ts";
import { FAULTS } from "../words/faults.ts";

export const CONTROLS = ["hint", "restart", "review", "share"] as const;
export type Control = typeof CONTROLS[number];

const USUAL_CONTROLS = "restart review share";

export interface Settings {
  readonly controls: readonly Control[];
  readonly timeZone: string | undefined;
  readonly usesStorage: boolean;
  /** Whether the puzzle is meant to change with the date. */
  readonly followsToday: boolean;
}

export interface Puzzle<State> {
  readonly state: State;
  readonly graded?: Graded;
}

/** Throws a `RangeError` that names what is wrong. */
export function readSettings(attributes: FeteAttributes): Settings {
  const given = (["day", "seed", "code"] as const)
    .filter((name) => textOf(attributes[name]) !== undefined);
  if (given.length > 1) throw new RangeError(FAULTS.clash(given));
  const storage = textOf(attributes.storage) ?? "on";
  if (storage !== "on" && storage !== "off") throw badValue("storage", storage);
  return {
    controls: readControls(textOf(attributes.controls) ?? USUAL_CONTROLS),
    timeZone: readTimeZone(textOf(attributes.timeZone)),
    usesStorage: storage === "on",
    followsToday: given.length === 0 || attributes.day === "today",
  };
}

/** Throws a `RangeError` that names what is wrong. */
export function readPuzzle<State extends Status>(
  rules: Game<State>,
  attributes: FeteAttributes,
  { timeZone }: Settings,
): Puzzle<State> {
  const gradeText = textOf(attributes.grade);
  const grade = gradeText === undefined ? undefined : readGrade(gradeText);
  if (gradeText !== undefined && !grade) throw badValue("grade", gradeText);

  const code = textOf(attributes.code);
  if (code !== undefined) {
    const loaded = rules.load(code);
    if (!loaded.ok) throw new RangeError(FAULTS.code(loaded.message));
    return { state: loaded.state };
  }
  const seed = textOf(attributes.seed);
  const graded = seed === undefined
    ? dailyOf(readDay(textOf(attributes.day) ?? "today", timeZone), grade)
    : { seed, grade: grade ?? EASIEST_GRADE, daily: false };
  return { state: rules.create(graded), graded };
}

function readDay(text: string, timeZone: string | undefined): string {
  if (text === "today") return today(timeZone);
  if (isDay(text)) return text;
  throw badValue("day", text);
}

function readTimeZone(text: string | undefined): string | undefined {
  try {
    today(text);
    return text;
  } catch {
    throw badValue("time-zone", String(text));
  }
}

function readControls(text: string): Control[] {
  return text.split(/\s+/).filter(Boolean).map((name) => {
    const control = CONTROLS.find((known) => known === name);
    if (!control) throw badValue("controls", name);
    return control;
  });
}

/** A property means what the same value would as an attribute. */
function textOf(value: unknown): string | undefined {
  return value === null || value === undefined ? undefined : String(value);
}

function badValue(...fault: Parameters<typeof FAULTS.value>): RangeError {
  return new RangeError(FAULTS.value(...fault));
}
