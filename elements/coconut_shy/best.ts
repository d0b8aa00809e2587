// Stores the player's best score. Only classic games count, which are those whose state has no `rounds`.
import * as rules from "@village-fete/games/coconut-shy";
import type { Store } from "../_shared/progress/store.ts";

export const BEST_KEY = `${rules.ID}:best`;

export function keptBest(store: Store): number {
  const best = Number(store.read(BEST_KEY));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

/** The same game with this player's best, in place of whatever its code came with. */
export function withKeptBest(
  state: rules.ShyState,
  store: Store,
): rules.ShyState {
  const { rounds, winAt, seed } = state;
  const fresh = rounds && winAt
    ? rules.start({ rounds, winAt })
    : rules.start(seed, { best: keptBest(store) });
  return rules.playAll(fresh, rules.history(state)).state;
}

export function keepBest({ down, rounds }: rules.ShyState, store: Store): void {
  if (rounds || down <= keptBest(store)) return;
  store.write(BEST_KEY, String(down), higherBest);
}

export function higherBest(ours: string, theirs: string): string {
  return Number(theirs) > (Number(ours) || 0) ? theirs : ours;
}
