// Which days have a fete.
import {
  dayAt,
  HOUR_MS,
  isDay,
  nameOfDay,
} from "../../../elements/for_arcade.ts";

/** A Monday, long before any day that a link could have been made for. */
export const FIRST_DAY = "2001-01-01";

/** How far the earliest time zone is ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

/**
 * Why a link's day has no fete, if it has none. A day is open once it has begun
 * anywhere, since the link may come from a friend for whom it is tomorrow.
 */
export function faultInDay(text: string): string | undefined {
  if (!isDay(text)) return "Its day is not a date, written like 2026-06-21.";
  if (text < FIRST_DAY) return `The first fete was on ${nameOfDay(FIRST_DAY)}.`;
  if (text <= dayAt(Date.now() + EARLIEST_ZONE_MS, "UTC")) return undefined;
  return `The fete of ${nameOfDay(text)} has not opened yet.`;
}
