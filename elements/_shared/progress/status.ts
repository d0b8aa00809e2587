// What a page may read of the player's own record.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { dayOf } from "./graded.ts";
import { writeProgress } from "./progress_text.ts";
import { attemptIn, type GameRecord, helpIn, helpWith } from "./record.ts";
import type { FeteStatus } from "./status_types.ts";
import { verdictOn } from "./verdict.ts";

export function statusOf<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
): FeteStatus {
  const { graded, first } = record;
  const result = first && {
    verdict: verdictOn(rules, record, first),
    score: first.score,
    hints: helpWith(record, first)?.hints ?? 0,
    code: rules.save(first),
  };
  return {
    day: dayOf(graded) ?? null,
    grade: graded?.grade ?? null,
    hints: helpIn(record)?.hints ?? 0,
    attempt: attemptIn(record),
    result: result ?? null,
    progress: writeProgress(rules, record),
  };
}
