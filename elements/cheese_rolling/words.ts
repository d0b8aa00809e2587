// The English of the Cheese Rolling element.
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import type { Counter } from "../_shared/frame/types.ts";
import { count } from "../_shared/words/words.ts";

export const TITLE = "Cheese Rolling";
export const MOVE = "step";
export const SCORE_UNIT = "row";

export const LABELS = {
  hill: "The hill",
  map: "A map of the whole hill",
  left: "Left",
  stay: "Wait",
  down: "Down",
  right: "Right",
  turnByTurn: "Turn by turn",
};

export const HOW_TO_PLAY = [
  "Be on the cheese’s square before it reaches the bottom. It follows the yellow trail, which the map shows to its end, and an earlier catch scores more. Each sidestep or wait costs a row of your lead, and a tussock trips you.",
  "You run downhill unless you steer: use the buttons, or tap beside the runner. Turn by turn, nothing moves until you do.",
  "Keys: the arrows or W, A, S and D steer, and Space pauses.",
];

export const ADVICE: Record<HillMove, string> = {
  left: "step left.",
  right: "step right.",
  down: "run down.",
  stay: "wait where you are.",
};

/** While the clock is stopped: the prompt, its button, and the small button on the pad. */
export const PROMPTS = {
  ready: { line: "Ready?", go: "Start the chase", pad: "Start" },
  paused: { line: "Paused", go: "Resume the chase", pad: "Resume" },
  passed: { line: "Too late!", go: "See the result", pad: "Finish" },
};

export const PAUSE = "Pause";

export function caption({ firstRunner, hill, level, seed }: HillState): string {
  return firstRunner
    ? `A hill of ${count(hill.lanes, "lane")} and ${count(hill.rows, "row")}`
    : `Hill ${level}, seed ${seed}`;
}

export function counters(state: HillState): Counter[] {
  return [
    ["Lead", state.lead < 0 ? "Gone" : state.lead],
    ["Rows left", state.rowsLeft],
    ["Trips", state.trips],
    ["Tick", state.tick],
  ];
}

export function summary({ phase, score }: HillState): string {
  return phase === "won"
    ? `caught with ${count(score, "row")} left`
    : "the cheese got away";
}

export function warning({ lead }: HillState): string | undefined {
  return lead < 0 ? "The cheese is past you!" : undefined;
}

/** It owns up to any pace that is not the level's. */
export function pace(playedMs: number, askedMs: number): string {
  const words = `${playedMs / 1000} s a step`;
  if (playedMs === askedMs) return words;
  return `${words} (the level asks for ${askedMs / 1000} s)`;
}
