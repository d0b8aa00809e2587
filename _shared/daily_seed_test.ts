import { assertEquals, assertThrows } from "@std/assert";
import { dailySeed } from "./daily_seed.ts";

/** Asserts that a day begins in a zone at exactly this instant. */
function assertDayBegins(
  zone: string | undefined,
  instant: string,
  before: string,
  day: string,
) {
  const time = Date.parse(instant);
  assertEquals([time - 1, time].map((ms) => dailySeed(new Date(ms), zone)), [
    before,
    day,
  ]);
}

Deno.test("dailySeed() changes at midnight UTC by default", () => {
  assertDayBegins(undefined, "2027-01-01T00:00Z", "2026-12-31", "2027-01-01");
  assertDayBegins(undefined, "2028-02-29T00:00Z", "2028-02-28", "2028-02-29");
});

Deno.test("dailySeed() changes at each zone's own midnight", () => {
  assertDayBegins(
    "Pacific/Kiritimati",
    "2026-12-24T10:00Z",
    "2026-12-24",
    "2026-12-25",
  );
  assertDayBegins(
    "Asia/Kathmandu",
    "2026-12-24T18:15Z",
    "2026-12-24",
    "2026-12-25",
  );
  assertDayBegins(
    "Pacific/Pago_Pago",
    "2026-12-25T11:00Z",
    "2026-12-24",
    "2026-12-25",
  );
});

Deno.test("dailySeed() is right on each day of the week, east and west of UTC", () => {
  for (let date = 21; date <= 27; date++) {
    const [before, day] = [`2026-12-${date - 1}`, `2026-12-${date}`];
    assertDayBegins("Asia/Tokyo", `${before}T15:00Z`, before, day);
    assertDayBegins("America/New_York", `${day}T05:00Z`, before, day);
  }
});

Deno.test("dailySeed() follows clock changes", () => {
  // A day of 23 hours, then one of 25.
  assertDayBegins(
    "Europe/London",
    "2026-03-29T00:00Z",
    "2026-03-28",
    "2026-03-29",
  );
  assertDayBegins(
    "Europe/London",
    "2026-03-29T23:00Z",
    "2026-03-29",
    "2026-03-30",
  );
  assertDayBegins(
    "Europe/London",
    "2026-10-24T23:00Z",
    "2026-10-24",
    "2026-10-25",
  );
  assertDayBegins(
    "Europe/London",
    "2026-10-26T00:00Z",
    "2026-10-25",
    "2026-10-26",
  );
  // A day with no midnight, and a day that a zone left out.
  assertDayBegins(
    "America/Sao_Paulo",
    "2018-11-04T03:00Z",
    "2018-11-03",
    "2018-11-04",
  );
  assertDayBegins(
    "Pacific/Apia",
    "2011-12-30T10:00Z",
    "2011-12-29",
    "2011-12-31",
  );
});

Deno.test("dailySeed() writes four digits of year", () => {
  assertEquals(dailySeed(new Date("0987-06-05T12:00Z")), "0987-06-05");
});

Deno.test("dailySeed() throws on an invalid date", () => {
  for (const date of [new Date(NaN), new Date(8.64e15), new Date(-8.64e15)]) {
    assertThrows(
      () => dailySeed(date),
      RangeError,
      "as the date: it must be a valid Date",
    );
  }
  assertThrows(() => dailySeed(new Date(NaN)), RangeError, "Cannot use NaN");
  for (const value of [undefined, null, 0, "2026-12-25", {}]) {
    assertThrows(
      () => dailySeed(value as never),
      TypeError,
      "as the date: it must be a valid Date",
    );
  }
});

Deno.test("dailySeed() throws on an invalid zone", () => {
  for (const zone of ["Europe/Ambridge", ""]) {
    assertThrows(
      () => dailySeed(new Date(0), zone),
      RangeError,
      `Cannot use "${zone}" as the time zone: it must be a name like "Europe/London"`,
    );
  }
  assertThrows(
    () => dailySeed(new Date(0), null as never),
    TypeError,
    "Cannot use null as the time zone",
  );
});

Deno.test("dailySeed() refuses an abbreviation, whichever zone the engine would guess", () => {
  const guessed = "ACT AET AGT ART AST BET BST CAT CNT CST CTT EAT ECT EST " +
    "IET IST JST MIT MST NET NST PLT PNT PRT PST SST VST bst";
  for (const zone of [...guessed.split(" "), "EDT", "CEST"]) {
    assertThrows(
      () => dailySeed(new Date(0), zone),
      RangeError,
      `"${zone}" as the time zone: it must be a name like "Europe/London", and not an abbreviation`,
    );
  }
});

Deno.test("dailySeed() takes the short IANA names that mean what they say", () => {
  const midnights = {
    "2026-07-01T00:00Z": ["utc", "UCT", "GMT", "gmt", "Etc/GMT"],
    "2026-06-30T23:00Z": ["GB", "WET"],
    "2026-06-30T22:00Z": ["CET", "MET"],
    "2026-06-30T21:00Z": ["EET"],
    "2026-06-30T16:00Z": ["PRC"],
    "2026-07-01T04:00Z": ["EST5EDT"],
    "2026-07-01T10:00Z": ["HST"],
  };
  for (const [instant, zones] of Object.entries(midnights)) {
    for (const zone of zones) {
      assertDayBegins(zone, instant, "2026-06-30", "2026-07-01");
    }
  }
});

Deno.test("dailySeed() gives the day before year 1, and the day after year 9999", () => {
  assertEquals(
    dailySeed(new Date("0001-01-01T00:00Z"), "America/New_York"),
    "0000-12-31",
  );
  assertEquals(
    dailySeed(new Date("9999-12-31T23:00Z"), "Pacific/Auckland"),
    "10000-01-01",
  );
});

Deno.test("dailySeed() needs no Intl for UTC, and says when another zone does", () => {
  const intl = Object.getOwnPropertyDescriptor(globalThis, "Intl")!;
  Reflect.deleteProperty(globalThis, "Intl");
  try {
    assertEquals([dailySeed(new Date(0)), dailySeed(new Date(-1), "UTC")], [
      "1970-01-01",
      "1969-12-31",
    ]);
    assertThrows(
      () => dailySeed(new Date(0), "Europe/London"),
      RangeError,
      "this engine has no Intl",
    );
  } finally {
    Object.defineProperty(globalThis, "Intl", intl);
  }
});
