// The Coconut Shy page.
import type { ShyState } from "@village-fete/games/coconut-shy";
import { openStall } from "../shell/mod.ts";
import { read, write } from "../shell/saves/storage.ts";
import { count } from "../shell/words.ts";
import { rules } from "./rules.ts";
import { summary } from "./summary.ts";
import { ShyView } from "./view.ts";

const BEST_KEY = `${rules.ID}:best`;

function keptBest(): number {
  const best = Number(read(BEST_KEY));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

/**
 * The same game with this player's best, in place of whatever its code came with.
 * That best is of classic games, so an own level has none.
 */
function withKeptBest(state: ShyState): ShyState {
  const { rounds, winAt, seed } = state;
  const fresh = rounds && winAt
    ? rules.start({ rounds, winAt })
    : rules.start(seed, { best: keptBest() });
  return rules.playAll(fresh, rules.history(state)).state;
}

function breezeLabel(breeze: number): string {
  if (breeze === 0) return "Still";
  return breeze < 0 ? `← ${-breeze}` : `${breeze} →`;
}

openStall({
  rules,
  levels: [{
    name: "The shy",
    start: (seed) => rules.start(seed),
    matches: (state) => !state.rounds,
  }],
  offersNextLevel: false,
  caption: ({ rounds, winAt, seed }) =>
    rounds
      ? `A shy of ${count(rounds.length, "round")}, ${winAt} down to win`
      : `Seed ${seed}`,
  counters: (state) => [
    ["Round", `${state.round}/${state.rounds?.length ?? rules.ROUNDS}`],
    ["Balls", state.ballsLeft],
    ["Breeze", breezeLabel(state.breeze)],
    ["Down", state.down],
    // Not the state's own best, which would count a friend's coconuts, or the solver's.
    state.winAt ? ["To win", state.winAt] : ["Best", keptBest()],
  ],
  summary,
  scoreUnit: "coconut",
  warning: (state) =>
    rules.solve(state) ? undefined : "Too few balls are left to win a prize.",
  createView: (player) => new ShyView(player),
  adopt: withKeptBest,
  credit: ({ down, rounds }) => {
    if (!rounds && down > keptBest()) write(BEST_KEY, String(down));
  },
});
