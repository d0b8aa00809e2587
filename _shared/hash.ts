/**
 * 32-bit FNV-1a over UTF-16 code units, as eight hex digits. Each step can be
 * undone, so changing any one character always changes the hash.
 */
export function hash(text: string): string {
  let bits = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  }
  return (bits >>> 0).toString(16).padStart(8, "0");
}
