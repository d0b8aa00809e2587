// The English of the Cheese Rolling element.
import {
  describe,
  type HillEvent,
  type HillMove,
  type HillState,
  narrate,
} from "@village-fete/games/cheese-rolling";
import {
  commonEnglish,
  count,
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
    ({ before, move, events, state: { runner }, yours }) => {
      if (yours) return inSteps(narrate(before, move));
      const verb = events.some(({ type }) => type === "tripped")
        ? "trips in"
        : events.some(({ type }) => type === "ran")
        ? "runs to"
        : "stays in";
      return `The runner ${verb} lane ${runner.lane}, row ${runner.row}.`;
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
  position: ({ state, yours }) =>
    yours
      ? inSteps(describe(state))
      : `The cheese is in lane ${state.cheese.lane}, row ${state.cheese.row}, and the lead is ${state.lead}.`,
  hint: ({ move }) => `Hint: ${ADVICE[move]}`,
  reviewBetter: ({ move }) => `Better: ${ADVICE[move]}`,
};

/** The library's tick is what the scoreboard calls a step. */
function inSteps(text: string): string {
  return text.replace(/\btick/g, "step");
}
