// What a page may read of the player's own record.
import type { Status } from "@village-fete/games";
import { dayOf } from "./graded.ts";
import { logOf, saveCodeOf } from "./logs.ts";
import { type PlayedRecord, resultFor } from "./played.ts";
import { helpIn, latestFirst, numberOf } from "./record.ts";
import type { FeteStatus } from "./status_types.ts";

export function statusOf<State extends Status>(
  record: PlayedRecord<State>,
): FeteStatus {
  const { code, graded, first, tries, text } = record;
  return {
    day: dayOf(graded) ?? null,
    grade: graded?.grade ?? null,
    ...helpIn(record),
    attempt: numberOf(record, latestFirst(tries)[0]),
    result: first
      ? { ...resultFor(record, first), code: saveCodeOf(code, logOf(first)) }
      : null,
    progress: text,
  };
}
