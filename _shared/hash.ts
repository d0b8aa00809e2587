// 32-bit FNV-1a over UTF-16 code units. Each step can be undone, so changing any
// one character always changes the hash.

const OFFSET_BASIS = 0x811c9dc5;
const PRIME = 0x01000193;

/** The hex digits in a hash. */
export const HASH_LENGTH = 8;

/** The hash of a text, in hex. */
export function hash(text: string): string {
  return hashBits(text).toString(16).padStart(HASH_LENGTH, "0");
}

/** The hash of a text, as a number. To hash in pieces, pass the hash of all that came before. */
export function hashBits(text: string, before: number = OFFSET_BASIS): number {
  let bits = before | 0;
  for (let at = 0; at < text.length; at++) {
    bits = Math.imul(bits ^ text.charCodeAt(at), PRIME);
  }
  return bits >>> 0;
}
