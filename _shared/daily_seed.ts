import { isWhole } from "./checks.ts";
import {
  badNumberError,
  badTextError,
  cannotUseError,
  wrongTypeError,
} from "./errors.ts";

const LAST_YEAR = 9999;
const DAY_MS = 24 * 60 * 60 * 1000;
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

/**
 * Three letters that end in T. Some engines refuse these, and others guess: BST is Dhaka,
 * and EST is Panama, which has no summer time. The exceptions are IANA names that mean
 * what they say.
 */
const ABBREVIATION = /^(?!GMT|UCT|HST|[CEMW]ET)..T$/i;

/**
 * Gives the calendar day of an instant in a time zone, to use as the seed of a
 * daily puzzle. The machine's own zone and locale play no part.
 *
 * @example One instant, two days
 * ```ts
 * import { dailySeed } from "@village-fete/games";
 * import { assertEquals } from "@std/assert";
 *
 * const instant = new Date("2026-12-25T20:00:00Z");
 * assertEquals(dailySeed(instant), "2026-12-25");
 * assertEquals(dailySeed(instant, "Pacific/Auckland"), "2026-12-26");
 * ```
 *
 * @param instant The moment, usually `new Date()`.
 * @param timeZone The IANA name of the zone whose midnight starts a new day. An
 * abbreviation such as `BST` or `EST` is refused, since it stands for several zones.
 * @returns The day, as `YYYY-MM-DD`.
 * @throws {TypeError | RangeError} If the date or the zone is invalid, or if a zone
 * other than UTC is asked of an engine that has no `Intl`.
 */
export function dailySeed(instant: Date, timeZone: string = "UTC"): string {
  // Not `instanceof`, which would turn away a date from another frame.
  const utcYear = instant?.getUTCFullYear?.();
  const wanted = `a valid Date, of year 1 to ${LAST_YEAR}`;
  if (utcYear === undefined) throw wrongTypeError("date", instant, wanted);
  if (!isWhole(utcYear, 1, LAST_YEAR)) {
    throw badNumberError("date", utcYear, wanted);
  }
  const day = new Date(
    instant.getTime() + daysAhead(instant, timeZone) * DAY_MS,
  );
  const digits = (number: number, length: number): string =>
    String(number).padStart(length, "0");
  return [
    digits(day.getUTCFullYear(), 4),
    digits(day.getUTCMonth() + 1, 2),
    digits(day.getUTCDate(), 2),
  ].join("-");
}

/**
 * Whether a zone's date is a day ahead of UTC's (1), a day behind (-1) or the same.
 * It compares weekdays, since `Intl` writes early years in eras and other calendars.
 */
function daysAhead(instant: Date, timeZone: string): number {
  if (timeZone === "UTC") return 0;
  const weekday = WEEKDAYS.indexOf(weekdayFormat(timeZone).format(instant));
  const utcWeekday = instant.getUTCDay();
  if (weekday === utcWeekday) return 0;
  return weekday === (utcWeekday + 1) % WEEKDAYS.length ? 1 : -1;
}

function weekdayFormat(timeZone: string): Intl.DateTimeFormat {
  if (typeof Intl === "undefined" || !Intl.DateTimeFormat) {
    throw cannotUseError(
      "a time zone",
      'this engine has no Intl, so only "UTC" works',
    );
  }
  try {
    if (!ABBREVIATION.test(timeZone)) {
      return new Intl.DateTimeFormat("en-US", { timeZone, weekday: "short" });
    }
  } catch (error) {
    // This is how `Intl` says that it does not know a zone.
    if (!(error instanceof RangeError)) throw error;
  }
  throw badTextError(
    "time zone",
    timeZone,
    'a name like "Europe/London", and not an abbreviation',
  );
}
