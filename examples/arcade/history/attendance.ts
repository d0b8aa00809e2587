// What the player has finished, read without replaying any game, so that years of them stay quick.
import type { Status } from "@village-fete/games";
import {
  canStillCount,
  dayOf,
  isOfFete,
  readGraded,
  type Records,
  type Verdict,
  verdictIn,
} from "../../../elements/for_arcade.ts";

/** One day's puzzle that has a result. */
export interface Attendance {
  readonly key: string;
  readonly day: string;
  readonly grade: number;
  /** Whether it is the fete's own puzzle, and not the day's at another grade. */
  readonly isOfFete: boolean;
  readonly onTime: boolean;
  /** A record may not hold it, and then only a replay tells. */
  readonly verdict: Verdict | undefined;
}

/** Whether a day's puzzle was begun in time for the streak, or still can be. */
export function countsFor(
  day: string,
  begunOn: string | undefined,
  now: number,
): boolean {
  return begunOn === undefined ? canStillCount(day, now) : begunOn <= day;
}

/** At most one for each day and grade. */
export function attendanceIn<State extends Status>(
  records: Records<State>,
): Attendance[] {
  const byPuzzle = new Map<string, Attendance>();
  for (const key of records.keys()) {
    const { first, begunOn, ...fields } = records.fields(key);
    const graded = readGraded(fields.graded);
    if (typeof first !== "string" || !graded?.daily) continue;
    const puzzle = `${graded.seed} ${graded.grade}`;
    if (byPuzzle.get(puzzle)?.onTime) continue;
    byPuzzle.set(puzzle, {
      key,
      day: graded.seed,
      grade: graded.grade,
      isOfFete: isOfFete(graded),
      onTime: typeof begunOn === "string" && begunOn <= graded.seed,
      verdict: verdictIn(fields),
    });
  }
  return [...byPuzzle.values()];
}

/** The days whose puzzle was begun in time, so that to finish it counts however late that is. */
export function daysBegunIn<State extends Status>(
  records: Records<State>,
): string[] {
  return records.keys().flatMap((key) => {
    const { begunOn, graded } = records.fields(key);
    const day = dayOf(readGraded(graded));
    return day && typeof begunOn === "string" && begunOn <= day ? [day] : [];
  });
}

export function isNewcomerIn<State extends Status>(
  records: Records<State>,
): boolean {
  return !records.keys().some((key) => records.fields(key).first);
}
