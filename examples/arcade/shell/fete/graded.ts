// Where a graded puzzle came from. Its code holds the level alone, so the arcade remembers this.
import { gradeOn, isDay, nameOfDay, WEEK_DAYS } from "./days.ts";

/** It can be passed to `create`. */
export interface Graded {
  readonly seed: string;
  readonly grade: number;
  /** Whether it is a puzzle of the fete, whose seed is its day. */
  readonly daily: boolean;
}

export const GRADES = Array.from({ length: WEEK_DAYS }, (_, at) => at + 1);

export const EASIEST_GRADE = 1;

/** From this grade, a newcomer is offered the easiest. */
export const DAUNTING_GRADE = 3;

export function dailyOf(day: string): Graded {
  return { seed: day, grade: gradeOn(day), daily: true };
}

/** The day of the fete that a puzzle belongs to, if it belongs to one. */
export function dayOf(graded: Graded | undefined): string | undefined {
  return graded?.daily ? graded.seed : undefined;
}

/** Gives nothing unless what was stored is sound. */
export function readGraded(stored: unknown): Graded | undefined {
  const { seed, grade, daily } = Object(stored) as Record<string, unknown>;
  if (typeof seed !== "string" || typeof grade !== "number") return undefined;
  if (daily) return isDay(seed) ? dailyOf(seed) : undefined;
  return GRADES.includes(grade) ? { seed, grade, daily: false } : undefined;
}

export function nameOfGraded({ seed, grade, daily }: Graded): string {
  return daily ? `${nameOfDay(seed)}, grade ${grade}` : `Grade ${grade}`;
}

/** The query of a link that opens it. */
export function queryOf({ seed, grade, daily }: Graded): URLSearchParams {
  return new URLSearchParams(
    daily ? { day: seed } : { grade: String(grade), seed },
  );
}
