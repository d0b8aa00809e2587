// The file that holds all that is stored: JSON, with a checksum over its entries.
import { hash, type Store } from "../../../elements/for_arcade.ts";

const FORMAT = "village-fete-backup";
const VERSION = 1;

/** About three times what a browser stores for a site. */
export const MOST_BYTES = 16_000_000;

export type BackupFault = "wrong" | "damaged" | "newer";

/** Each stored text, by its key. */
export type Entries = Readonly<Record<string, string>>;

export function writeBackup(store: Store): string {
  const entries = Object.fromEntries(
    store.keys().sort().map((key) => [key, store.read(key)]),
  );
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    savedAt: new Date(),
    checksum: checksumOf(entries),
    entries,
  });
}

export function readBackup(text: string): Entries | BackupFault {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return text.includes(FORMAT) ? "damaged" : "wrong";
  }
  const { format, version, checksum, entries } = file;
  if (format !== FORMAT) return "wrong";
  if (typeof version === "number" && version > VERSION) return "newer";
  const isSound = version === VERSION && isEntries(entries) &&
    (checksum === checksumOf(entries) ||
      checksum === checksumOf(inKeyOrder(entries)));
  return isSound ? entries : "damaged";
}

function isEntries(value: unknown): value is Entries {
  return value instanceof Object &&
    Object.values(value).every((text) => typeof text === "string");
}

function checksumOf(entries: object): string {
  return hash(JSON.stringify(entries));
}

/** A file is written in this order, but a tool that handles JSON may change it. */
function inKeyOrder(entries: Entries): Entries {
  return Object.fromEntries(
    Object.keys(entries).sort().map((key) => [key, entries[key]!]),
  );
}
