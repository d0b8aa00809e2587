// Finds save codes in the text that people paste, in time linear in its length.
//
// A code may be wrapped over several lines, so white space cannot say where it
// ends. Its checksum does: a code is a stretch of text that ends in its own hash.
import { HASH_LENGTH, hashBits } from "./hash.ts";

/** White space and invisible characters, with any `>` that quotes a line; or an escape in a link. */
const GAP = /[\s\p{Format}][\s\p{Format}>]*|%[\dA-F]{2}/u;

/** What word processors put in place of a hyphen. */
const DASH = /[\u2010-\u2015\u2212]/g;

/** Every code has one of these, and only one, straight after the name of its game. */
const VERSION_MARK = /-v\d+\b/g;

const CHECKSUM = /-[\da-f]{8}/g;
const NOT_IN_A_CODE = /[^a-zA-Z\d-]/;
const TWO_IN_A_WORD = /^[a-zA-Z\d]{2}$/;

/** A keyboard may have made the first letter a capital. */
const GAME_NAME = /^[a-zA-Z][a-z-]*$/;
const LONGEST_GAME_NAME = 24;

/** Pasted text, closed up. */
interface ClosedUp {
  readonly text: string;
  /** The places in `text` where a gap was. */
  readonly gaps: ReadonlySet<number>;
}

/** A stretch of closed-up text, from `start` up to but not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** What a text holds. */
export interface Findings {
  /** The different codes whose checksums are right, as they were written. */
  readonly codes: string[];
  /** For each thing with a code's shape and a wrong checksum: the text that leads up to its version. */
  readonly altered: string[];
  /** Whether anything at all starts as a code does. */
  readonly hasStart: boolean;
  /** Whether it seems to have a code that was turned into capitals. */
  readonly inCapitals: boolean;
}

/** Searches a text for codes. */
export function findCodes(pasted: string): Findings {
  const closedUp = closeUp(pasted);
  const { text } = closedUp;
  const marks = Array.from(text.matchAll(VERSION_MARK), ({ index }) => index);
  const spans: Span[] = [];
  const altered: string[] = [];

  for (const [order, mark] of marks.entries()) {
    const earliest = Math.max(0, mark - LONGEST_GAME_NAME);
    const starts = possibleStarts(
      closedUp,
      { start: earliest, end: mark },
      spans.at(-1),
    );
    const hyphens = checksumHyphens(text, {
      start: mark,
      end: marks[order + 1] ?? text.length,
    });
    const span = firstSealed(text, starts, hyphens);
    if (span) spans.push(span);
    else if (hyphens.length > 0) altered.push(text.slice(earliest, mark));
  }

  const codes = new Set<string>();
  for (const [order, { start, end }] of spans.entries()) {
    const code = text[start]!.toLowerCase() + text.slice(start + 1, end);
    // A letter or digit stuck to the end is an alteration, unless another code starts there.
    if (isBetweenWords(closedUp, end) || spans[order + 1]?.start === end) {
      codes.add(code);
    } else altered.push(code.slice(0, code.search(VERSION_MARK)));
  }
  return {
    codes: [...codes],
    altered,
    hasStart: /[a-z]-v\d+\b/.test(text),
    inCapitals: /[A-Z]-V\d+-[A-Z\d]/.test(text),
  };
}

function closeUp(pasted: string): ClosedUp {
  const words = pasted.replace(DASH, "-").split(GAP);
  const gaps = new Set<number>();
  let length = 0;
  for (const word of words) {
    length += word.length;
    gaps.add(length);
  }
  return { text: words.join(""), gaps };
}

function isBetweenWords({ text, gaps }: ClosedUp, at: number): boolean {
  return gaps.has(at) ||
    !TWO_IN_A_WORD.test(text.charAt(at - 1) + text.charAt(at));
}

/** The places before a version mark where a game's name could start, earliest first. */
function possibleStarts(
  closedUp: ClosedUp,
  beforeMark: Span,
  previousCode: Span | undefined,
): number[] {
  const starts: number[] = [];
  for (let at = beforeMark.end - 1; at >= beforeMark.start; at--) {
    if (closedUp.text[at] === "-") continue;
    if (!GAME_NAME.test(closedUp.text.slice(at, beforeMark.end))) break;
    if (isBetweenWords(closedUp, at) || at === previousCode?.end) {
      starts.push(at);
    }
  }
  return starts.reverse();
}

/** The places after a version mark where a hyphen and a checksum could end the code. */
function checksumHyphens(text: string, { start, end }: Span): number[] {
  const [unbroken] = text.slice(start, end).split(NOT_IN_A_CODE, 1);
  return Array.from(unbroken!.matchAll(CHECKSUM), ({ index }) => start + index);
}

/** From the first start that has one, the longest span that ends in its own hash. */
function firstSealed(
  text: string,
  starts: number[],
  hyphens: number[],
): Span | undefined {
  for (const start of starts) {
    let sealed: Span | undefined;
    let bits = hashBits(text[start]!.toLowerCase());
    let hashedTo = start + 1;
    for (const hyphen of hyphens) {
      bits = hashBits(text.slice(hashedTo, hyphen), bits);
      hashedTo = hyphen;
      const end = hyphen + 1 + HASH_LENGTH;
      if (bits === parseInt(text.slice(hyphen + 1, end), 16)) {
        sealed = { start, end };
      }
    }
    if (sealed) return sealed;
  }
}
