/**
 * `FeteProfile`: a reader's whole history, for any page or server. `docs/progress.md` is its manual.
 *
 * @module
 */
import type { GameId } from "@village-fete/games";
import { nameOf, readStorage } from "./_shared/element/attributes.ts";
import { browserStoreOf } from "./_shared/element/browser_store.ts";
import { dayAt, nextMidnight } from "./_shared/progress/days.ts";
import { dayOf } from "./_shared/progress/graded.ts";
import { importStored } from "./_shared/progress/importer.ts";
import { readIncoming } from "./_shared/progress/incoming.ts";
import { firstResultIn, helpIn, playedAt } from "./_shared/progress/record.ts";
import { readText } from "./_shared/progress/record_text.ts";
import {
  isRecordKey,
  Records,
  type SavedRecord,
} from "./_shared/progress/records.ts";
import type { Rules } from "./_shared/progress/rules.ts";
import { type Change, SPARE, Store } from "./_shared/progress/store.ts";
import { streaksOf } from "./_shared/progress/streaks.ts";
import { FAULTS } from "./_shared/words/faults.ts";
import { frozen } from "./_shared/words/frozen.ts";
import { rules as cheeseRolling } from "./cheese_rolling/rules.ts";
import { rules as coconutShy } from "./coconut_shy/rules.ts";
import { rules as milkChurns } from "./milk_churns/rules.ts";
import { rules as millRace } from "./mill_race/rules.ts";
import type {
  FeteHistory,
  FeteMerge,
  FetePuzzle,
  FeteToday,
} from "./profile_types.ts";

export type * from "./profile_types.ts";

/** Only the importer calls these rules, since the older formats do not say how a game ended. */
const RULES: readonly Rules[] = [
  milkChurns,
  millRace,
  cheeseRolling,
  coconutShy,
];

/** Restoring a backup in another tab makes thousands of writes. Those within this time of the first are reported together. */
const PAUSE_MS = 200;

export class FeteProfile extends EventTarget implements FeteHistory {
  readonly #records: Records;
  /** The text of each puzzle as the listeners last heard of it. It is absent until there is a listener. */
  #told: Map<string, string | undefined> | undefined;
  #hasImported = false;
  #pause: { hasMore: boolean } | undefined;

  constructor(
    name?: string | number | null,
    options: { readonly storage?: "on" | "off" } = {},
  ) {
    super();
    const profile = nameOf("profile", name);
    // A server's `localStorage` is not the reader's.
    const isStored = readStorage(options.storage) && "document" in globalThis;
    const store = isStored ? browserStoreOf(profile) : new Store();
    this.#records = new Records(store, profile);
  }

  puzzles(): readonly FetePuzzle[] {
    const entries = this.#ownRecords().map(entryFor);
    return Object.freeze(entries.sort((a, b) => b.playedAt - a.playedAt));
  }

  today(timeZone?: string): FeteToday {
    const now = Date.now();
    const day = dayAt(now, timeZone);
    const days = this.#ownRecords()
      .filter(({ onTime, tries }) => onTime && tries.some((it) => it.finish))
      .map(({ graded }) => dayOf(graded)).filter((day) => day !== undefined);
    const endsAt = nextMidnight(now, timeZone);
    return frozen({ day, endsAt, ...streaksOf(days, day) });
  }

  merge(texts: string | readonly (string | null)[] | null): FeteMerge {
    const list = [texts].flat();
    if (list.some((text) => typeof (text ?? "") !== "string")) {
      throw new TypeError(FAULTS.texts);
    }
    const { puzzles, refused } = readIncoming(list.join(" "), rulesOf);
    if (!this.#hasImported) this.#importEarlier(this.#records.store.keys());
    const changed =
      puzzles.filter((copies) =>
        this.#records.add(copies) && copies[0]!.owner === "player"
      ).length;
    this.#records.store.tell();
    return frozen({ changed, refused });
  }

  erase(): void {
    const { store } = this.#records;
    // The arcade's level maker keeps its drafts beside the guest's games, and they are no part of them.
    store.erase(store.keys().filter((key) => rulesOf(key.split(":")[0]!)));
    store.tell();
  }

  override addEventListener(
    ...args: Parameters<EventTarget["addEventListener"]>
  ): void {
    super.addEventListener(...args);
    if (this.#told) return;
    const { store } = this.#records;
    this.#importEarlier(store.keys());
    this.#told = new Map(store.keys().map((key) => [key, store.read(key)]));
    store.watch((change) => this.#hear(change));
  }

  #ownRecords(): SavedRecord[] {
    const records = this.#records;
    // With no keys, this imports only the oldest format, bare save codes, which has fixed keys of its own.
    this.#importEarlier([]);
    const keys = records.store.keys().filter(isRecordKey);
    let all = records.all(keys);
    // A value in an older format reads as no record, so the import is needed only if some key gave none, or is a spare.
    if (all.length < keys.length || keys.some((key) => key.endsWith(SPARE))) {
      this.#importEarlier(keys);
      all = records.all();
    }
    return all.filter(({ owner }) => owner === "player");
  }

  #importEarlier(keys: readonly string[]): void {
    for (const rules of RULES) importStored(rules, this.#records, keys);
    this.#hasImported = true;
  }

  #hear({ keys, isElsewhere }: Change): void {
    if (!isElsewhere) return this.#tellIfChanged(keys);
    if (this.#pause) return void (this.#pause.hasMore = true);
    const pause = this.#pause = { hasMore: false };
    setTimeout(() => {
      this.#pause = undefined;
      if (pause.hasMore) this.#hear({ isElsewhere });
    }, PAUSE_MS);
    this.#tellIfChanged(keys);
  }

  #tellIfChanged(keys: readonly string[] | undefined): void {
    const told = this.#told!;
    const { store } = this.#records;
    let hasChanged = false;
    for (const key of keys ?? [...told.keys(), ...store.keys()]) {
      const [before, now] = [told.get(key), store.read(key)];
      hasChanged ||= before !== now && (isOwn(before) || isOwn(now));
      told.set(key, now);
    }
    if (hasChanged) this.dispatchEvent(new Event("change"));
  }
}

/** Whether a stored value is a record of one of the reader's own puzzles. */
function isOwn(text: string = ""): boolean {
  return readText(text)?.owner === "player";
}

function rulesOf(id: string): Rules | undefined {
  return RULES.find(({ ID }) => ID === id);
}

function entryFor(record: SavedRecord): FetePuzzle {
  const { id, graded, onTime, text } = record;
  const { hints, solver } = helpIn(record);
  return Object.freeze({
    game: id as GameId,
    day: dayOf(graded) ?? null,
    grade: graded?.grade ?? null,
    onTime,
    playedAt: playedAt(record),
    hints,
    solver,
    result: Object.freeze(firstResultIn(record)),
    progress: text!,
  });
}
