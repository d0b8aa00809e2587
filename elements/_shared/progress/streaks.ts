// Counts streaks, which are runs of days in a row.
import { DAY_MS } from "./days.ts";

/** A streak is current if it ends yesterday or today, or up to two days ahead for a player who has changed time zone. */
const DAYS_A_STREAK_MAY_END = [-1, 0, 1, 2];

export function streaksOf(
  days: readonly string[],
  today: string,
): { streak: number; bestStreak: number } {
  const lengthEndingAt = new Map<number, number>();
  let bestStreak = 0;
  for (const day of [...new Set(days)].sort()) {
    const time = Date.parse(day);
    const length = 1 + (lengthEndingAt.get(time - DAY_MS) ?? 0);
    lengthEndingAt.set(time, length);
    bestStreak = Math.max(bestStreak, length);
  }
  const current = DAYS_A_STREAK_MAY_END
    .map((ahead) =>
      lengthEndingAt.get(Date.parse(today) + ahead * DAY_MS) ?? 0
    );
  return { streak: Math.max(...current), bestStreak };
}
