// The outside of a save code, the same for every game and every version:
// `<game>-v<version>-<body>-<checksum>`.
import { LOG_MARK } from "./body.ts";
import { hash } from "./hash.ts";
import { MAX_CODE_LENGTH } from "./limits.ts";
import { findCodes, type Fragment } from "./pasted.ts";
import { show } from "./show.ts";
import type { LoadFailure, LoadReason } from "./types.ts";

/** Version 1 holds a classic game or three churns with one share. Version 2 holds any other own level. */
export type Version = 1 | 2;

const VERSIONS: readonly Version[] = [1, 2];

const THROUGH_FIRST_FIELD = /^-v\d+-[^-]+-/;
const STARTS_WITH_FIELD = /^-v\d+-[t\d]/;
const HAS_CHECKSUM_AFTER_BODY = /^-v\d+\D.*-[\da-f]{8}/;

/** What a code holds, once its checksum and version are known to be right. */
export interface Envelope {
  readonly ok: true;
  readonly game: string;
  readonly version: Version;
  readonly body: string;
}

/** Says why a code is not accepted. */
export function failure(reason: LoadReason, message: string): LoadFailure {
  return { ok: false, reason, message };
}

/** Adds the checksum. */
export function withChecksum(text: string): string {
  return `${text}-${hash(text)}`;
}

/** Makes a code of a body. */
export function seal(game: string, version: Version, body: string): string {
  return withChecksum(`${game}-v${version}-${body}`);
}

/** Opens the one code in a text that a person has pasted. */
export function unseal(pasted: unknown): Envelope | LoadFailure {
  if (typeof pasted !== "string") {
    return failure("malformed", `A save code is text, not ${show(pasted)}.`);
  }
  if (pasted.length > MAX_CODE_LENGTH) {
    return failure(
      "too-long",
      `A save code has at most ${MAX_CODE_LENGTH} characters.`,
    );
  }

  const { codes, fragments, inCapitals } = findCodes(pasted);
  const [code, ...others] = codes.sort((a, b) => b.length - a.length);
  if (code) {
    const { game, version, body } = takeApart(code);
    if (
      others.some((other) => !isPuzzleCodeOf(code, other)) ||
      fragments.some((fragment) => isDamagedCode(fragment, game, code))
    ) {
      return failure(
        "malformed",
        "The text has more than one code. Paste just one.",
      );
    }
    const known = VERSIONS.find((known) => String(known) === version);
    if (known) return { ok: true, game, version: known, body };
    return failure(
      "unknown-version",
      `The code needs rules version ${show(version)}. Update the game.`,
    );
  }
  if (inCapitals) {
    return failure(
      "malformed",
      "The code is in capitals, and case matters. Copy it as it was written.",
    );
  }
  if (fragments.some(({ before }) => /[a-z]$/.test(before))) {
    return failure(
      "damaged",
      "The code is cut short or altered. Copy all of it again.",
    );
  }
  return failure("malformed", `${show(pasted)} is not a save code.`);
}

function takeApart(code: string): Record<"game" | "version" | "body", string> {
  const head = /^(?<game>[a-z-]+)-v(?<version>\d+)-/.exec(code)!;
  const { game, version } = head.groups!;
  const body = code.slice(head[0].length, code.lastIndexOf("-"));
  return { game: game!, version: version!, body };
}

/** Whether a code is a save's puzzle with no moves, as when a reply quotes the challenge. */
function isPuzzleCodeOf(save: string, code: string): boolean {
  const unsealed = code.slice(0, code.lastIndexOf("-"));
  return unsealed.endsWith(LOG_MARK) && save.startsWith(unsealed);
}

/**
 * Whether a fragment beside a whole code is a damaged one, and so perhaps the one that
 * was meant. A host named "mill-race-v2-preview" is not, and nor is a link's label.
 */
function isDamagedCode(
  { before, rest, isShortened }: Fragment,
  game: string,
  wholeCode: string,
): boolean {
  if (isShortened && wholeCode.startsWith(game + rest)) return false;
  const opening = THROUGH_FIRST_FIELD.exec(rest)?.[0];
  if (opening && wholeCode.startsWith(game + opening)) return true;
  // One slip takes away one of these at most.
  const signsOfACode = [
    before.endsWith(game),
    STARTS_WITH_FIELD.test(rest),
    rest.includes(LOG_MARK),
    HAS_CHECKSUM_AFTER_BODY.test(rest),
  ];
  return signsOfACode.filter((sign) => !sign).length <= 1;
}
