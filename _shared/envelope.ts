// The outside of a save code, the same for every game and every rules version:
// `<game>-v<version>-<body>-<checksum>`.
import { show } from "./checks.ts";
import { hash } from "./hash.ts";
import { MAX_CODE_LENGTH, RULES_VERSION } from "./limits.ts";
import type { LoadFailure, LoadReason } from "./types.ts";

/** What a code holds, once its checksum and version are known to be right. */
export interface Envelope {
  readonly ok: true;
  readonly game: string;
  readonly body: string;
}

/** Turns a code away. */
export function fail(reason: LoadReason, message: string): LoadFailure {
  return { ok: false, reason, message };
}

/** Adds the checksum. */
export function withChecksum(text: string): string {
  return `${text}-${hash(text)}`;
}

/** Makes a code of a body. */
export function seal(game: string, body: string): string {
  return withChecksum(`${game}-v${RULES_VERSION}-${body}`);
}

/** Opens a code as a person might paste it. */
export function unseal(pasted: unknown): Envelope | LoadFailure {
  if (typeof pasted !== "string") {
    return fail("malformed", `A save code is text, not ${show(pasted)}.`);
  }
  if (pasted.length > MAX_CODE_LENGTH) {
    return fail(
      "too-long",
      `A save code has at most ${MAX_CODE_LENGTH} characters.`,
    );
  }
  // Spaces and invisible characters can be anywhere; quotes and a full stop, only around it.
  // Without the `\b`, a long run of digits would take quadratic time to turn away.
  const [, code, game, version, rest] =
    /^[`\p{QMark}]*(([a-z-]+)-v(\d+)\b([a-zA-Z\d-]*))[.`\p{QMark}]*$/u
      .exec(pasted.replace(/[\s\p{Cf}]/gu, "")) ?? [];
  if (!code) return fail("malformed", `${show(pasted)} is not a save code.`);

  if (withChecksum(code.slice(0, -9)) !== code) {
    return fail(
      "damaged",
      "The code is cut short or altered. Copy all of it again.",
    );
  }
  if (version !== RULES_VERSION) {
    return fail(
      "unknown-version",
      `The code needs rules version ${show(version)}. Update the game.`,
    );
  }
  return {
    ok: true,
    game: game!,
    body: rest!.slice(1, -9),
  };
}
