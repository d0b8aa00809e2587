// Finds save codes in the text that people paste, in time linear in its length.
//
// A code may be wrapped over several lines, so white space cannot say where it
// ends. Its checksum does: a code is a stretch of text that ends in its own hash.
import { HASH_LENGTH, hashBits } from "./hash.ts";

/** White space and invisible characters, with any `>` that quotes a line; or an escape in a link. */
const GAP = /[\s\p{Format}][\s\p{Format}>]*|%(?:25)*[\da-fA-F]{2}/u;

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

/** Something with a version mark, but with no right checksum. */
export interface Fragment {
  /** The text that leads up to the mark, which may end in a game's name. */
  readonly before: string;
  /** The mark, and what follows it as far as a code could go. */
  readonly rest: string;
}

/** What a text holds. */
export interface Findings {
  /** The different codes whose checksums are right, as they were first written. */
  readonly codes: string[];
  readonly fragments: Fragment[];
  /** Whether it seems to have a code that was turned into capitals. */
  readonly inCapitals: boolean;
}

/** Searches a text for codes. */
export function findCodes(pasted: string): Findings {
  const closedUp = closeUp(pasted);
  const { text } = closedUp;
  const marks = Array.from(text.matchAll(VERSION_MARK), ({ index }) => index);

  const candidates: { fragment: Fragment; sealed: Span | undefined }[] = [];
  for (const [order, mark] of marks.entries()) {
    const earliest = Math.max(0, mark - LONGEST_GAME_NAME);
    const rest = text.slice(mark, marks[order + 1]).split(NOT_IN_A_CODE, 1)[0]!;
    const starts = possibleStarts(
      closedUp,
      { start: earliest, end: mark },
      candidates.at(-1)?.sealed,
    );
    const checksumHyphens = Array.from(
      rest.matchAll(CHECKSUM),
      ({ index }) => mark + index,
    );
    candidates.push({
      fragment: { before: text.slice(earliest, mark), rest },
      sealed: firstSealed(text, starts, checksumHyphens),
    });
  }

  const codes = new Set<string>();
  const fragments: Fragment[] = [];
  for (const [order, { fragment, sealed }] of candidates.entries()) {
    // A letter or digit stuck to the end is an alteration, unless another code starts there.
    const nextStart = candidates[order + 1]?.sealed?.start;
    if (
      sealed &&
      (isBetweenWords(closedUp, sealed.end) || sealed.end === nextStart)
    ) {
      codes.add(uncapitalise(text.slice(sealed.start, sealed.end)));
    } else {
      fragments.push(fragment);
    }
  }
  return {
    codes: [...codes],
    fragments,
    inCapitals: /[A-Z]-V\d+-[A-Z\d]/.test(text),
  };
}

function uncapitalise(code: string): string {
  return code[0]!.toLowerCase() + code.slice(1);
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
