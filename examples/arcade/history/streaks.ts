// Runs of days that were attended on time.
import { addDays, canStillCount, dayAt } from "../../../elements/for_arcade.ts";

/** Today breaks no streak until it is over, and a traveller may have played the next two days. */
const DAYS_A_STREAK_MAY_END = [-1, 0, 1, 2];

export class Streaks {
  readonly #days: ReadonlySet<string>;

  constructor(daysOnTime: Iterable<string>) {
    this.#days = new Set(daysOnTime);
  }

  get best(): number {
    return [...this.#days]
      .filter((day) => !this.#days.has(addDays(day, 1)))
      .reduce((best, day) => Math.max(best, this.endingOn(day)), 0);
  }

  currentAt(now: number): number {
    return Math.max(
      ...DAYS_A_STREAK_MAY_END
        .map((days) => this.endingOn(addDays(dayAt(now), days))),
    );
  }

  /** A missed day that can still count, and so keep the streak before it. */
  dayToRescue(now: number, daysBegun: readonly string[]): string | undefined {
    const today = dayAt(now);
    const isMissed = (day: string): boolean =>
      day < today && !this.#days.has(day) && this.#days.has(addDays(day, -1));
    const lengthens = (day: string): boolean =>
      new Streaks([...this.#days, day]).currentAt(now) > this.currentAt(now);
    return [addDays(today, -2), addDays(today, -1)]
      .find((day) => isMissed(day) && canStillCount(day, now)) ??
      daysBegun.find((day) => isMissed(day) && lengthens(day));
  }

  endingOn(last: string): number {
    let length = 0;
    while (this.#days.has(addDays(last, -length))) length++;
    return length;
  }
}
