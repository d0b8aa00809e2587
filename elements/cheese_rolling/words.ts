// The English of the Cheese Rolling element.
import type {
  HillEvent,
  HillMove,
  HillState,
  Square,
} from "@village-fete/games";
import {
  commonEnglish,
  count,
  paragraph,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { HillWords } from "../_shared/words/game_types.ts";

const ADVICE: Record<HillMove, string> = {
  left: "step left.",
  right: "step right.",
  down: "run down.",
  stay: "wait where you are.",
};

export const vocabulary: Vocabulary<HillState> = {
  title: "Cheese Rolling",
  move: "step",
  point: "row",
  caption: ({ firstRunner, hill, level, seed }) =>
    firstRunner
      ? `A hill of ${count(hill.lanes, "lane")} and ${count(hill.rows, "row")}`
      : `Hill ${level}, seed ${seed}`,
  summary: ({ phase, score }) =>
    phase === "won"
      ? `caught with ${count(score, "row")} left`
      : "the cheese got away",
};

export const words: Required<HillWords> = {
  ...commonEnglish<HillState, HillMove, HillEvent>(
    vocabulary,
    ({ before, events, state: { runner, trippedFor } }) => {
      if (before.trippedFor) {
        return `The runner ${trippedFor ? "is still down" : "gets up"}.`;
      }
      const ran = events.some(({ type }) => type === "ran");
      const verb = trippedFor ? "trips in" : ran ? "runs to" : "stays in";
      return `The runner ${verb} ${place(runner)}.`;
    },
  ),
  howToPlay: [
    "Be on the cheese’s square before it reaches the bottom. It follows the yellow trail, which the map shows to its end, and an earlier catch scores more. Your lead is how many rows you are below it: each sidestep or wait costs one. A tussock, or tuft of grass, trips you.",
    "You run downhill unless you steer: use the buttons, or tap beside the runner. Turn by turn, nothing moves until you do.",
    "Keys: the arrows or W, A, S and D steer, and Space pauses.",
  ],
  firstStep: ({ touch, turnByTurn }) =>
    `${turnByTurn ? "Step" : "The runner runs down by himself. Steer"} with ${
      touch ? "the buttons" : "the arrow keys"
    }, to meet the cheese on its yellow trail.`,
  pictureLabel: "The hill",
  mapLabel: "A map of the whole hill",
  leadCounter: "Lead",
  cheeseRowsCounter: "Cheese’s rows left",
  tripsCounter: "Trips",
  stepsCounter: "Steps",
  leftButton: "Left",
  rightButton: "Right",
  downButton: "Down",
  waitButton: "Wait",
  turnByTurnBox: "Turn by turn",
  paceNote: ({ seconds, asked }) =>
    `${seconds} s a step${
      seconds === asked ? "" : ` (the level asks for ${asked} s)`
    }`,
  startPrompt: "Ready?",
  startButton: "Start",
  pauseButton: "Pause",
  resumePrompt: "Paused",
  resumeButton: "Resume",
  finishPrompt: "Too late!",
  finishButton: "Finish",
  cannotWin: ({ state }) =>
    state.lead < 0
      ? "The cheese has gone past."
      : "The cheese can no longer be caught.",
  position({ state, yours }): string {
    const { runner, cheese, lead, trippedFor, outcome } = state;
    const advises = yours && lead >= 0;
    return outcome ?? paragraph(
      `The runner is in ${place(runner)}, with a lead of ${lead}.`,
      `The cheese is in ${place(cheese)}.`,
      advises && whereToMeet(state),
      trippedFor
        ? `He will miss ${count(trippedFor, "step")}.`
        : advises && tussocksNear(state),
    );
  },
  hint: ({ move }) => `Hint: ${ADVICE[move]}`,
  hintTakenNotice: "Hint taken: its step is next.",
  reviewBetter: ({ move }) => `Better: ${ADVICE[move]}`,
};

function place({ lane, row }: Square): string {
  return `lane ${lane}, row ${row}`;
}

/** Tells a screen reader's user what others can see from the trail: where the runner could first meet the cheese. */
function whereToMeet(
  { hill: { path }, runner, cheese, lead }: HillState,
): string {
  const row = path.findIndex((lane, row) =>
    row >= runner.row && row > cheese.row &&
    Math.abs(lane - runner.lane) <= lead
  );
  if (row < 0) return "Its trail stays out of reach.";
  return `Tussocks aside, he could first meet it in ${
    place({ lane: path[row]!, row })
  }.`;
}

function tussocksNear({ hill, runner }: HillState): string {
  const ways = Object.entries({ left: [-1, 0], right: [1, 0], down: [0, 1] })
    .filter(([, [across, down]]) =>
      hill.tussocks.some(({ lane, row }) =>
        lane - runner.lane === across && row - runner.row === down
      )
    ).map(([way]) => way);
  return `Tussocks a step away: ${ways.join(", ") || "none"}.`;
}
