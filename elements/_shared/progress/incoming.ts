// Reads the progress texts that a page or a server is handed. A bad one is refused, and the rest are still read.
import { importText } from "./importer.ts";
import type { GameRecord } from "./record.ts";
import { bodyOf, readText, VERSION } from "./record_text.ts";
import { keyFor } from "./records.ts";
import type { Rules } from "./rules.ts";
import type { FeteRefusedText } from "./status_types.ts";
import { attempt } from "./store.ts";

/** The limits on one batch of texts. Twenty years of four games a day are under 30,000 texts. */
export const MOST_TEXTS = 100_000;
export const MOST_CHARACTERS = 30_000_000;

/** Any character outside a text's alphabet separates texts. A final dot is left out, since it may end a sentence. */
const TEXT = /\w(?:[\w.-]*\w)?/g;

export interface Incoming {
  /** The copies of each puzzle's record. */
  readonly puzzles: GameRecord[][];
  readonly refused: FeteRefusedText[];
}

/** `rulesOf` gives the rules of each game that is wanted. They are used only to replay texts in the older `fete1` format. */
export function readIncoming(
  value: string,
  rulesOf: (id: string) => Rules | undefined,
): Incoming {
  const refuseAll = (reason: FeteRefusedText["reason"]): Incoming => ({
    puzzles: [],
    refused: [{ text: value, reason }],
  });
  if (value.length > MOST_CHARACTERS) return refuseAll("too-long");
  const texts: string[] = [];
  for (const [text] of value.matchAll(TEXT)) {
    if (texts.push(text) > MOST_TEXTS) return refuseAll("too-many");
  }

  const byKey = new Map<string, GameRecord[]>();
  const refused: FeteRefusedText[] = [];
  for (const text of new Set(texts)) {
    const record = readOne(text, rulesOf);
    if (typeof record === "string") refused.push({ text, reason: record });
    else {
      const key = keyFor(record);
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push(record);
    }
  }
  return { puzzles: [...byKey.values()], refused };
}

function readOne(
  text: string,
  rulesOf: (id: string) => Rules | undefined,
): GameRecord | FeteRefusedText["reason"] {
  const [, digits, id = ""] = /^fete(\d+)\.([^.]*)/.exec(text) ?? [];
  const version = Number(digits);
  if (version > VERSION) return "newer";
  const rules = rulesOf(id);
  if (!rules) return version && bodyOf(text) ? "wrong-game" : "damaged";
  const record = version === 1
    ? attempt(() => importText(rules, text))
    : readText(text);
  return record ?? "damaged";
}
