// What the player has finished, read without replaying any game, so that years of them stay quick.
import { addDays, today } from "../fete/days.ts";
import { dayOf, readGraded } from "../fete/graded.ts";
import { recordPrefix } from "./records.ts";
import { keysStartingWith, readFields } from "./storage.ts";

/** One puzzle of the fete that has a result. */
export interface Attendance {
  readonly day: string;
  /** Whether it was begun by the end of its day, and not caught up with later. */
  readonly onTime: boolean;
}

export function attendanceAt(id: string): Attendance[] {
  const byDay = new Map<string, Attendance>();
  for (const { graded, begunOn } of finishedRecords(id)) {
    const day = dayOf(readGraded(graded));
    if (!day || byDay.get(day)?.onTime) continue;
    const onTime = typeof begunOn === "string" && begunOn <= day;
    byDay.set(day, { day, onTime });
  }
  return [...byDay.values()];
}

export function isNewcomerTo(id: string): boolean {
  return finishedRecords(id).length === 0;
}

/** The days in a row that were attended on time. Today breaks no streak until it is over. */
export function streakOf(attendance: readonly Attendance[]): number {
  const days = new Set(
    attendance.filter(({ onTime }) => onTime).map(({ day }) => day),
  );
  const last = days.has(today()) ? today() : addDays(today(), -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return streak;
}

function finishedRecords(id: string): Record<string, unknown>[] {
  return keysStartingWith(recordPrefix(id)).map(readFields)
    .filter(({ first }) => typeof first === "string");
}
