// What a page may read of the player's own record.
import { dayOf } from "./graded.ts";
import { saveCodeOf } from "./logs.ts";
import { type PlayedRecord, resultFor } from "./played.ts";
import { helpIn, latestFirst, numberOf } from "./record.ts";
import type { FeteStatus } from "./status_types.ts";

export function statusOf(record: PlayedRecord): FeteStatus {
  const { code, graded, first, tries, text } = record;
  return {
    day: dayOf(graded) ?? null,
    grade: graded?.grade ?? null,
    ...helpIn(record),
    attempt: numberOf(record, latestFirst(tries)[0]),
    result: first
      ? { ...resultFor(record, first), code: saveCodeOf(code, first.log) }
      : null,
    progress: text,
  };
}
