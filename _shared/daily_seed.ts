import { isWhole, reject } from "./checks.ts";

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
 * @param timeZone The IANA name of the zone whose midnight starts a new day.
 * @returns The day, as `YYYY-MM-DD`.
 * @throws {TypeError | RangeError} If the date or the zone is invalid.
 */
export function dailySeed(instant: Date, timeZone: string = "UTC"): string {
  // Not `instanceof`, which would turn away a date from another frame.
  const utcYear = instant?.getUTCFullYear?.();
  if (!isWhole(utcYear, 1, 9999)) {
    reject(
      "date",
      utcYear ?? instant,
      "a valid Date, of year 1 to 9999",
      typeof utcYear === "number",
    );
  }
  try {
    const parts = new Intl.DateTimeFormat("en-US", { timeZone }).formatToParts(
      instant,
    );
    return ["year", "month", "day"]
      .map((type) =>
        parts.find((part) => part.type === type)!.value.padStart(2, "0")
      )
      .join("-")
      .padStart(10, "0");
  } catch {
    reject(
      "time zone",
      timeZone,
      'a name like "Europe/London"',
      typeof timeZone === "string",
    );
  }
}
