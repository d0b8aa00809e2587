// Each game's days played, won and perfect.
import {
  html,
  set,
  type Verdict,
  verdictOn,
} from "../../../elements/for_arcade.ts";
import type { Attendance } from "../history/attendance.ts";
import { find } from "../shell/page.ts";
import type { FeteGame } from "./games.ts";

/** How long replaying may hold up the page before it is given a turn. */
const LONGEST_WORK_MS = 30;

/** By a first result's save code, for records that do not hold their verdict. */
const replayed = new Map<unknown, Verdict | undefined>();

let counting = new AbortController();

export async function showTallies(
  attendance: ReadonlyMap<FeteGame, readonly Attendance[]>,
): Promise<void> {
  counting.abort();
  const { signal } = counting = new AbortController();
  const rows: HTMLElement[] = [];
  let pauseAt = performance.now() + LONGEST_WORK_MS;
  for (const [game, days] of attendance) {
    const verdicts: (Verdict | undefined)[] = [];
    for (const { key, verdict, isOfFete } of days) {
      if (isOfFete) verdicts.push(verdict ?? replayVerdict(game, key));
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return;
      pauseAt = performance.now() + LONGEST_WORK_MS;
    }
    rows.push(rowOf(game, verdicts));
  }
  find("#tallies", HTMLElement).replaceChildren(...rows);
}

function replayVerdict(
  { records }: FeteGame,
  key: string,
): Verdict | undefined {
  const code = records.fields(key).first;
  if (!replayed.has(code)) {
    const { rules } = records;
    const record = records.read(key);
    const verdict = record?.first &&
      verdictOn(rules, record, record.first);
    replayed.set(code, verdict);
  }
  return replayed.get(code);
}

function rowOf(
  { vocabulary }: FeteGame,
  verdicts: readonly (Verdict | undefined)[],
): HTMLElement {
  const among = (...kinds: Verdict[]): number =>
    verdicts.filter((verdict) => verdict && kinds.includes(verdict)).length;
  const name = html("th", vocabulary.title);
  set(name, { scope: "row" });
  const figures = [verdicts.length, among("won", "perfect"), among("perfect")];
  return html("tr", name, ...figures.map((days) => html("td", String(days))));
}
