// The seed and grade that a puzzle was made from. Its code holds only the level, so its record keeps these.
import { gradeOn, isDay, WEEK_DAYS } from "./days.ts";

/** This can be passed to a game's `create` as its options. */
export interface Graded {
  readonly seed: string;
  readonly grade: number;
  /** Whether it is a day's puzzle, whose seed is that day. */
  readonly daily: boolean;
}

export const GRADES = Array.from({ length: WEEK_DAYS }, (_, at) => at + 1);

export const EASIEST_GRADE = 1;

/** A day's puzzle, by default at the grade of that weekday. */
export function dailyOf(day: string, grade: number = gradeOn(day)): Graded {
  return { seed: day, grade, daily: true };
}

/** The day that a puzzle belongs to, if it belongs to one. */
export function dayOf(graded: Graded | undefined): string | undefined {
  return graded?.daily ? graded.seed : undefined;
}

/** Whether a puzzle is a day's, at the usual grade for that weekday. */
export function isOfFete({ seed, grade, daily }: Graded): boolean {
  return daily && grade === gradeOn(seed);
}

/** Parses a grade, or returns `undefined` if the text is not one. */
export function readGrade(text: string): number | undefined {
  return GRADES.find((grade) => String(grade) === text);
}

/** Returns `undefined` unless the stored value is valid. */
export function readGraded(stored: unknown): Graded | undefined {
  const { seed, grade, daily } = Object(stored) as Record<string, unknown>;
  if (typeof seed !== "string" || typeof grade !== "number") return undefined;
  if (!GRADES.includes(grade) || (daily && !isDay(seed))) return undefined;
  return { seed, grade, daily: Boolean(daily) };
}
