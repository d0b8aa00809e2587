// One profile's records in a store. Each has a key to itself, so writing one cannot harm another.
import { hash } from "../../../_shared/hash.ts";
import { isOfFete } from "./graded.ts";
import {
  blankRecord,
  checksumOf,
  type GameRecord,
  isOwnDay,
  type Label,
  merged,
} from "./record.ts";
import { readText, writeText } from "./record_text.ts";
import { SPARE, type Store } from "./store.ts";

/** A record as it stands in a store. Its text is `null` while the player has done nothing. */
export interface SavedRecord extends GameRecord {
  readonly key: string;
  readonly text: string | null;
}

const KEY_MARKS = { player: "", friend: "shared:", practice: "practice:" };

export function isRecordKey(key: string): boolean {
  return key.includes(":record:");
}

/** A day's puzzle is keyed by its date, since two days can happen to have the same puzzle. */
export function keyFor(label: Label): string {
  const { id, owner, code, graded } = label;
  if (!isOwnDay(label)) return `${id}:record:${KEY_MARKS[owner]}${code}`;
  const grade = isOfFete(graded!) ? "" : `:grade:${graded!.grade}`;
  return `${id}:record:day:${graded!.seed}${grade}`;
}

/** Merges two progress texts, or returns `undefined` if either cannot be read. */
export function joinTexts(ours: string, theirs: string): string | undefined {
  const [our, their] = [readText(ours), readText(theirs)];
  return our && their && writeText(merged(our, [their]));
}

/** The store is read afresh each time, since another tab may be playing too. */
export class Records {
  readonly store: Store;
  readonly reader: string;

  constructor(store: Store, profile?: string) {
    this.store = store;
    this.reader = profile === undefined ? "" : hash(profile);
  }

  /** A puzzle's record, which is blank if it has not been played. */
  find(label: Label): SavedRecord {
    const record = this.#locate(label);
    if (!isOwnDay(label)) return record;
    return withHelpOf(this.#locate({ ...label, graded: undefined }), record);
  }

  /** Every record that can be read under some keys. */
  all(keys: readonly string[] = this.store.keys()): SavedRecord[] {
    const records = keys.map((key) => this.read(key))
      .filter((record) => record !== undefined);
    const byCode = new Map(
      records.filter((it) => it.owner === "player" && !isOwnDay(it))
        .map((record) => [checksumOf(record), record]),
    );
    if (byCode.size === 0) return records;
    return records.map((it) => {
      const twin = isOwnDay(it) && byCode.get(checksumOf(it));
      return twin && twin.id === it.id ? withHelpOf(twin, it) : it;
    });
  }

  read(key: string): SavedRecord | undefined {
    return isRecordKey(key) ? parse(key, this.store.read(key)) : undefined;
  }

  /** Overwrites a record without merging, so the caller must just have read it with `find`. */
  put(key: string, record: GameRecord): SavedRecord {
    const text = writeText(record);
    this.store.write(key, text, joinTexts);
    return { ...record, key, text };
  }

  /** Merges copies of one record into the one that is here, and says whether that changed it. */
  add(copies: readonly GameRecord[]): boolean {
    const ours = this.#locate(copies[0]!);
    const record = merged(ours, copies);
    const text = writeText(record);
    if (text === ours.text || isBlank(record)) return false;
    this.store.write(ours.key, text, joinTexts);
    return true;
  }

  /** A value that is damaged, or from a later release, is never overwritten. The record goes under a spare key instead. */
  #locate(label: Label): SavedRecord {
    for (let key = keyFor(label);; key += SPARE) {
      const text = this.store.read(key);
      const record = text === undefined
        ? { ...blankRecord(label, this.reader), key, text: null }
        : parse(key, text);
      if (record) return record;
    }
  }
}

function parse(key: string, text: string | undefined): SavedRecord | undefined {
  const record = text === undefined ? undefined : readText(text);
  return record && Object.assign(record, { key, text: text! });
}

function isBlank({ help, tries }: GameRecord): boolean {
  return help.length + tries.length === 0;
}

/** Help with a day's puzzle counts for the day, even if the puzzle was opened by its seed or code. */
function withHelpOf({ help }: GameRecord, day: SavedRecord): SavedRecord {
  if (help.length === 0) return day;
  const record = merged(day, [{ help }]);
  return { ...record, key: day.key, text: writeText(record) };
}
