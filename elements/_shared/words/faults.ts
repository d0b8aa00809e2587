// What is wrong with an element's use. These are for whoever wrote the page, and stay in English.

export const FAULTS = {
  readonly: "This game is only on show, and takes no moves.",
  noPuzzle: "There is no puzzle to play.",
  heading: (title: string): string => `${title} cannot be shown.`,
  clash: (names: readonly string[]): string =>
    `Give only one of day, seed and code, and not ${names.join(" and ")}.`,
  value: (name: keyof typeof EXPECTED, value: string): string =>
    `Cannot use ${JSON.stringify(value.slice(0, 40))} as ${name}: it must be ${
      EXPECTED[name]
    }.`,
  code: (cause: string): string => `Cannot use the code. ${cause}`,
};

const EXPECTED = {
  "day": "today, or a date such as 2026-12-25",
  "time-zone": "a time zone, such as Europe/London",
  "grade": "a whole number from 1 to 7",
  "controls": "some of hint, restart, review and share, with spaces between",
  "storage": "on or off",
};
