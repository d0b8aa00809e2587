// What the player has finished, read without replaying any game, so that years of them stay quick.
import type { Status } from "@village-fete/games";
import {
  addDays,
  canStillCount,
  isOfFete,
  readGraded,
  type Records,
  today,
  type Verdict,
  VERDICTS,
} from "../../../elements/for_arcade.ts";

/** One day's puzzle that has a result. */
export interface Attendance {
  readonly key: string;
  readonly day: string;
  /** Whether it is the fete's own puzzle, and not the day's at another grade. */
  readonly isOfFete: boolean;
  readonly onTime: boolean;
  /** A record may not hold it, and then only a replay tells. */
  readonly verdict: Verdict | undefined;
}

/** Whether a day's puzzle was begun in time for the streak, or still can be. */
export function countsFor(day: string, begunOn: string | undefined): boolean {
  return begunOn === undefined ? canStillCount(day) : begunOn <= day;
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
      isOfFete: isOfFete(graded),
      onTime: typeof begunOn === "string" && countsFor(graded.seed, begunOn),
      verdict: VERDICTS.find((known) => known === fields.verdict),
    });
  }
  return [...byPuzzle.values()];
}

export function isNewcomerIn<State extends Status>(
  records: Records<State>,
): boolean {
  return !records.keys().some((key) => records.fields(key).first);
}

/** Runs of days that were attended on time. */
export class Streaks {
  readonly #days: Set<string>;

  constructor(attendance: readonly Attendance[]) {
    this.#days = new Set(
      attendance.filter(({ onTime }) => onTime).map(({ day }) => day),
    );
  }

  /** Today breaks no streak until it is over, and a traveller may have played tomorrow. */
  get current(): number {
    const last = [2, 1, 0, -1].map((days) => addDays(today(), days))
      .find((day) => this.#days.has(day));
    return last ? this.endingOn(last) : 0;
  }

  get best(): number {
    return [...this.#days]
      .filter((day) => !this.#days.has(addDays(day, 1)))
      .reduce((best, day) => Math.max(best, this.endingOn(day)), 0);
  }

  /** A missed day that can still count, and so keep the streak before it. */
  get dayToRescue(): string | undefined {
    return [-2, -1].map((days) => addDays(today(), days)).find((day) =>
      canStillCount(day) && !this.#days.has(day) &&
      this.#days.has(addDays(day, -1))
    );
  }

  endingOn(last: string): number {
    let length = 0;
    while (this.#days.has(addDays(last, -length))) length++;
    return length;
  }
}
