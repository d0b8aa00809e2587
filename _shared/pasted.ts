// Finds save codes in the text that people paste, in time linear in its length.
//
// A code may be wrapped over several lines or stuck to other text, so only its
// checksum can say where it is: a code is a stretch that ends in its own hash.
import { HASH_LENGTH, hashBits } from "./hash.ts";

/** White space and invisible characters, with any `>` that quotes a line; a backslash; or an escape in a link. */
const GAP = /[\s\p{Format}][\s\p{Format}>]*|\\|%(?:25)*[\da-fA-F]{2}/u;

/** What word processors put in place of a hyphen. */
const DASH = /[\u2010-\u2015\u2212]/g;

/** Every code has one of these, and only one, straight after the name of its game. */
const VERSION_MARK = /-v\d+\b/g;

const CHECKSUM = /-[\da-f]{8}/g;
const NOT_IN_A_CODE = /[^a-zA-Z\d-]/;
const LETTER_OR_DIGIT = /[a-zA-Z\d]/;
const ELLIPSES = ["…", "..."];

/** A keyboard may have made the first letter a capital. */
const ENDS_IN_GAME_NAME = /(?:[a-zA-Z][a-z-]*)?$/;
const LONGEST_GAME_NAME = 24;

/** The text on each side of a version mark, as far as a code could go. */
interface Stretch {
  /** What leads up to the mark, in lower case. It may end in a game's name. */
  readonly before: string;
  /** The mark, and what follows it. */
  readonly rest: string;
}

/** A stretch with no right checksum. */
export interface Fragment extends Stretch {
  /** Whether an ellipsis follows it, as in the label of a long link. */
  readonly isShortened: boolean;
}

/** What a text holds. */
export interface Findings {
  /** The different codes whose checksums are right. */
  readonly codes: string[];
  readonly fragments: Fragment[];
  /** Whether it seems to have a code that was turned into capitals. */
  readonly inCapitals: boolean;
}

/** Searches a text for codes. */
export function findCodes(pasted: string): Findings {
  const words = pasted.replace(DASH, "-").split(GAP);
  const text = words.join("");
  let length = 0;
  const wordEnds = new Set(words.map((word) => length += word.length));
  const marks = Array.from(text.matchAll(VERSION_MARK), ({ index }) => index);

  const codes = new Set<string>();
  const fragments: Fragment[] = [];
  // From the last mark to the first, so that each stretch stops where the next begins.
  let limit = text.length;
  for (const mark of marks.reverse()) {
    const lead = text.slice(Math.max(0, mark - LONGEST_GAME_NAME), mark);
    const before = ENDS_IN_GAME_NAME.exec(lead)![0].toLowerCase();
    const rest = text.slice(mark, limit).split(NOT_IN_A_CODE, 1)[0]!;
    const code = sealedPart({ before, rest });
    // A letter or digit stuck to the checksum may be a slip in the checksum itself.
    const endsCleanly = (end: number): boolean =>
      wordEnds.has(mark + end) || !LETTER_OR_DIGIT.test(rest.charAt(end));
    if (code && endsCleanly(code.rest.length)) {
      codes.add(code.before + code.rest);
      limit = mark - code.before.length;
    } else {
      const isShortened = ELLIPSES.some((dots) =>
        text.startsWith(dots, mark + rest.length)
      );
      fragments.push({ before, rest, isShortened });
      limit = mark;
    }
  }
  return {
    codes: [...codes],
    fragments,
    inCapitals: /[A-Z]-V\d+-[A-Z\d]/.test(text),
  };
}

/** The longest part of a stretch that ends in its own hash, if any does. */
function sealedPart({ before, rest }: Stretch): Stretch | undefined {
  const hyphens = Array.from(rest.matchAll(CHECKSUM), ({ index }) => index);
  for (let start = 0; start < before.length; start++) {
    const name = before.slice(start);
    let sealed: Stretch | undefined;
    let bits = hashBits(name);
    let hashedTo = 0;
    for (const hyphen of hyphens) {
      bits = hashBits(rest.slice(hashedTo, hyphen), bits);
      hashedTo = hyphen;
      const end = hyphen + 1 + HASH_LENGTH;
      if (bits === parseInt(rest.slice(hyphen + 1, end), 16)) {
        sealed = { before: name, rest: rest.slice(0, end) };
      }
    }
    if (sealed) return sealed;
  }
}
