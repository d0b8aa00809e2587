// The fete's calendar. A day is written YYYY-MM-DD, so days compare as text.
import { dailySeed } from "@village-fete/games";

export const WEEK_DAYS = 7;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The date at a time, in a named zone or else in the player's own. */
export function dayAt(time: number, timeZone?: string): string {
  const instant = new Date(time);
  if (timeZone !== undefined) return dailySeed(instant, timeZone);
  return dailySeed(new Date(time - instant.getTimezoneOffset() * MINUTE_MS));
}

/** Where each date ends last: twelve hours behind UTC, despite the sign. */
export const LAST_ZONE = "Etc/GMT+12";

/** Whether a day is still today somewhere, so that a puzzle begun now counts for it. */
export function canStillCount(day: string, now: number): boolean {
  return now < Date.parse(day) + DAY_MS + 12 * HOUR_MS;
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS, "UTC");
}

/** From 1 on Monday to 7 on Sunday. */
export function gradeOn(day: string): number {
  return new Date(day).getUTCDay() || WEEK_DAYS;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) &&
    new Date(text).toJSON()?.startsWith(text) === true;
}
