// Finds a missed day that can still be made up, and so keep the streak before it.
import { addDays, canStillCount } from "../../../elements/for_arcade.ts";
import type { FetePuzzle } from "../../../elements/profile.ts";

export interface Rescue {
  readonly day: string;
  /** The streak that ends on the day before it. */
  readonly streak: number;
  /** The puzzle that was begun in time. Without one, any of the day's can still be begun. */
  readonly begun: FetePuzzle | undefined;
}

export function rescueIn(
  puzzles: readonly FetePuzzle[],
  today: string,
  now: number,
): Rescue | undefined {
  const onTime = puzzles.filter((puzzle) => puzzle.onTime);
  const done = new Set(onTime.map(({ day, result }) => result && day));
  let rescue: Rescue | undefined;
  // A day that cannot be made up ends the search, since no streak from before it can be kept.
  for (let day = addDays(today, -1);; day = addDays(day, -1)) {
    if (done.has(day)) continue;
    const begun = onTime.find((puzzle) => puzzle.day === day);
    if (!begun && !canStillCount(day, now)) return rescue;
    let streak = 0;
    while (done.has(addDays(day, -1 - streak))) streak++;
    if (streak > 0) rescue ??= { day, streak, begun };
  }
}
