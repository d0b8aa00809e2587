// The fete's calendar. A day is written YYYY-MM-DD, so days compare as text.
import { dailySeed } from "@village-fete/games";

export const WEEK_DAYS = 7;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Every time zone's midnight falls on a quarter of an hour. */
const QUARTER_HOUR_MS = 15 * MINUTE_MS;
/** This allows for a day on which the clocks go back. */
const LONGEST_DAY_MS = DAY_MS + 2 * HOUR_MS;

/** The date at a time, in a named zone or else in the player's own. */
export function dayAt(time: number, timeZone?: string): string {
  const instant = new Date(time);
  if (timeZone !== undefined) return dailySeed(instant, timeZone);
  return dailySeed(new Date(time - instant.getTimezoneOffset() * MINUTE_MS));
}

/** The time zone where each date ends last. It is twelve hours behind UTC, despite the sign. */
export const LAST_ZONE = "Etc/GMT+12";

/** Whether a day is still today somewhere, so that a puzzle begun now counts for it. */
export function canStillCount(day: string, now: number): boolean {
  return now < Date.parse(day) + DAY_MS + 12 * HOUR_MS;
}

/** When the date next changes, in a named zone or else in the player's own. */
export function nextMidnight(now: number, timeZone?: string): number {
  const day = dayAt(now, timeZone);
  let before = Math.floor(now / QUARTER_HOUR_MS);
  let after = before + LONGEST_DAY_MS / QUARTER_HOUR_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle * QUARTER_HOUR_MS, timeZone) === day) before = middle;
    else after = middle;
  }
  return after * QUARTER_HOUR_MS;
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS, "UTC");
}

/** A day's grade, from 1 on Monday to 7 on Sunday. */
export function gradeOn(day: string): number {
  return new Date(day).getUTCDay() || WEEK_DAYS;
}

export function isDay(text: string): boolean {
  // An engine may read 31 February as a day in March, so check that days from the 29th stay in their month.
  return /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[1-3]\d)$/.test(text) &&
    (text.slice(-2) < "29" || new Date(text).getUTCDate() > 28);
}
