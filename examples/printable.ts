/** Characters that can drive a terminal or reverse the text around them. A new line does neither. */
const UNSAFE = /(?!\n)[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu;

/** Makes text safe to print, though a stranger may have written part of it. */
export function printable(text: string): string {
  return text.replace(
    UNSAFE,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
