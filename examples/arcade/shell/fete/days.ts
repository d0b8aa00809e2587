// The fete's calendar. A day is written YYYY-MM-DD, so days compare as text.

export const WEEK_DAYS = 7;

/** A Monday, long before any day that a link could have been made for. */
export const FIRST_DAY = "2001-01-01";

export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** How far the earliest time zone is ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

/** The clock is polled, since a timer set for midnight is late after a device sleeps. */
export const CLOCK_POLL_MS = 1000;

/** The player's own date. */
export function today(): string {
  const now = new Date();
  return dayAt(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);
}

export function msUntilTomorrow(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** From 1 on Monday to 7 on Sunday. */
export function gradeOn(day: string): number {
  return new Date(day).getUTCDay() || WEEK_DAYS;
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

/**
 * Why a link's day has no fete, if it has none. A day is open once it has begun
 * anywhere, since the link may come from a friend for whom it is tomorrow.
 */
export function faultInDay(text: string): string | undefined {
  if (!isDay(text)) return "Its day is not a date, written like 2026-06-21.";
  if (text < FIRST_DAY) return `The first fete was on ${nameOfDay(FIRST_DAY)}.`;
  if (text <= dayAt(Date.now() + EARLIEST_ZONE_MS)) return undefined;
  return `The fete of ${nameOfDay(text)} has not opened yet.`;
}

/** "Friday 25 December 2026". */
export function nameOfDay(day: string): string {
  return `${formatDay(day, { weekday: "long" })} ${
    formatDay(day, { dateStyle: "long" })
  }`;
}

export function formatDay(
  day: string,
  format: Intl.DateTimeFormatOptions,
): string {
  return new Date(day)
    .toLocaleDateString("en-GB", { ...format, timeZone: "UTC" });
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}
