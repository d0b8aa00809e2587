const LONGEST_QUOTE = 40;

/** Characters that can drive a terminal, break a line or reverse the text around them. */
const UNSAFE = /[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu;

/** Names any value in a few words that are safe to print. It runs no code of the value's own. */
export function show(value: unknown): string {
  return name(value).replace(UNSAFE, (unit) => `\\u${hexOf(unit)}`);
}

/** Whether the value is a date, from any frame. The rules never touch the global `Date`, which is a clock. */
export function isDate(value: unknown): boolean {
  return "getTime" in Object(value);
}

/** A UTF-16 code unit as four hex digits. */
export function hexOf(unit: string): string {
  return unit.charCodeAt(0).toString(16).padStart(4, "0");
}

function name(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "bigint") return `${shorten(String(value))}n`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isDate(value)) return "a Date";
  if (Object(value) === value) return "an object";
  return shorten(String(value));
}

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE
    ? `${text.slice(0, LONGEST_QUOTE)}...`
    : text;
}
