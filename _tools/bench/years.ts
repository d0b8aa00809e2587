// Years of daily play, as a browser stores them.
import { addDays, gradeOn } from "../../elements/_shared/progress/days.ts";
import { type GameId, GAMES } from "../../mod.ts";
import { playedOn, won } from "../browser/_fete.ts";

export const LAST_DAY = "2031-06-21";

const made = new Map<string, Record<string, string>>();

/** A win of each of some games, on each of so many days. */
export function dailyWins(
  days: number,
  ids: readonly GameId[],
): Record<string, string> {
  const storage: Record<string, string> = {};
  for (let ago = 0; ago < days; ago++) {
    const seed = addDays(LAST_DAY, -ago);
    const day = { seed, grade: gradeOn(seed) };
    for (const id of ids) {
      const stored = made.get(id + seed) ??
        playedOn(day, won(GAMES[id].create(day)));
      made.set(id + seed, stored);
      Object.assign(storage, stored);
    }
  }
  return storage;
}
