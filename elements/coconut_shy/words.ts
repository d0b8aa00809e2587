// The English of the Coconut Shy element.
import {
  ROUNDS,
  type ShyEvent,
  type ShyMove,
  type ShyState,
  solve,
} from "@village-fete/games/coconut-shy";
import type { Store } from "../_shared/progress/store.ts";
import type { Counter } from "../_shared/frame/types.ts";
import { count } from "../_shared/words/words.ts";
import { keptBest } from "./best.ts";
import type { Miss } from "./misses.ts";

export const TITLE = "Coconut Shy";
export const MOVE = "throw";
export const SCORE_UNIT = "coconut";

export const LABELS = {
  shy: "The coconut shy",
  power: "Power",
  angle: "Angle",
  throw: "Throw",
};

export const HOW_TO_PLAY = [
  "Fell as many coconuts as the sign asks for by the end of the last round. A clean hit knocks one off, and so do two glancing ones. Clear the row for a bonus ball.",
  "The dotted arrow shows your throw in still air, and less of it after round 1. The pennant shows the breeze that will bend it. Crosses mark where this round’s balls went, the latest in gold.",
  "Use the sliders and Throw, or swipe up from the ball and let go. A drag that starts sideways adjusts your last aim, and throws when you let go.",
  "Keys: the arrows aim, faster with Shift. Space throws, and Esc cancels a drag.",
];

export const LINES = {
  oneAtATime: "One ball at a time.",
  dragTooShort: "No ball thrown. Drag further, or press Throw.",
  dragCancelled: "No ball thrown. Your aim is as it was.",
};

const WAYS = {
  short: "short",
  low: "low",
  high: "high",
  left: "to the left",
  right: "to the right",
};

export function caption({ rounds, winAt, seed }: ShyState): string {
  return rounds
    ? `A shy of ${count(rounds.length, "round")}, ${winAt} down to win`
    : `Seed ${seed}`;
}

export function counters(state: ShyState, store: Store): Counter[] {
  return [
    ["Round", `${state.round}/${state.rounds?.length ?? ROUNDS}`],
    ["Balls", state.ballsLeft],
    ["Breeze", breezeLabel(state.breeze)],
    ["Down", state.down],
    // Not the state's own best, which would count a friend's coconuts, or the solver's.
    state.winAt ? ["To win", state.winAt] : ["Best", keptBest(store)],
  ];
}

export function summary({ down }: ShyState): string {
  return `${count(down, "coconut")} down`;
}

export function warning(state: ShyState): string | undefined {
  return solve(state) ? undefined : "Too few balls are left to win a prize.";
}

export function goal(winAt: number): string {
  return `Fell ${winAt} to win`;
}

export function heading(angle: number): string {
  if (angle === 0) return "straight";
  return `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "left" : "right"}`;
}

export function advice([power, angle]: ShyMove): string {
  return `throw now, at power ${power}, ${heading(angle)}.`;
}

export function betterThrow([power, angle]: ShyMove, index: number): string {
  return `power ${power}, ${heading(angle)}, hits coconut ${index + 1}.`;
}

/** One part of what a throw did. `miss` is how it lay from the nearest standing coconut. */
export function lineFor(event: ShyEvent, miss: Miss): string | undefined {
  const ways = miss.ways.map((way) => WAYS[way]).join(" and ");
  switch (event.type) {
    case "missed":
      return `Missed coconut ${miss.index + 1}, ${ways}.`;
    case "wobbled":
      return `Coconut ${event.index + 1} wobbles! A little ${ways}.`;
    case "knocked-off":
      return event.by === "hit" ? "A clean hit!" : "Wobbled twice, it falls!";
    case "bonus-ball":
      return "The whole row! Have a bonus ball.";
    case "round-started":
      return `Round ${event.round} is at ${event.distance / 1000} m.`;
  }
}

function breezeLabel(breeze: number): string {
  if (breeze === 0) return "Still";
  return breeze < 0 ? `← ${-breeze}` : `${breeze} →`;
}
