// Where a graded puzzle came from. Its code holds the level alone, so its record keeps this.
import { gradeOn, isDay, WEEK_DAYS } from "./days.ts";

/** It can be passed to `create`. */
export interface Graded {
  readonly seed: string;
  readonly grade: number;
  /** Whether it is a day's puzzle, whose seed is that day. */
  readonly daily: boolean;
}

export const GRADES = Array.from({ length: WEEK_DAYS }, (_, at) => at + 1);

export const EASIEST_GRADE = 1;

/** A day's puzzle: the fete's own, unless it is at another grade. */
export function dailyOf(day: string, grade: number = gradeOn(day)): Graded {
  return { seed: day, grade, daily: true };
}

/** The day that a puzzle belongs to, if it belongs to one. */
export function dayOf(graded: Graded | undefined): string | undefined {
  return graded?.daily ? graded.seed : undefined;
}

/** Whether a puzzle is a day's, at the grade that the fete has on that day. */
export function isOfFete({ seed, grade, daily }: Graded): boolean {
  return daily && grade === gradeOn(seed);
}

/** The grade that some text spells, if it spells one. */
export function readGrade(text: string): number | undefined {
  return GRADES.find((grade) => String(grade) === text);
}

/** Gives nothing unless what was stored is sound. */
export function readGraded(stored: unknown): Graded | undefined {
  const { seed, grade, daily } = Object(stored) as Record<string, unknown>;
  if (typeof seed !== "string" || typeof grade !== "number") return undefined;
  if (!GRADES.includes(grade) || (daily && !isDay(seed))) return undefined;
  return { seed, grade, daily: Boolean(daily) };
}
