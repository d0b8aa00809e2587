// The English of the Milk Churns element.
import type { ChurnsEvent, ChurnsMove, ChurnsState } from "@village-fete/games";
import {
  commonEnglish,
  count,
  GAME_OVER,
  paragraph,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";

export const vocabulary: Vocabulary<ChurnsState> = {
  title: "Milk Churns",
  move: "pour",
  point: "pour",
  caption: ({ level }) =>
    `${level.name}: ${wanted(level)} from ${level.capacities.join(", ")}`,
  summary: ({ pours, par }) => `${count(pours, "pour")}, par ${par}`,
};

export const words: Required<ChurnsWords> = {
  ...commonEnglish<ChurnsState, ChurnsMove, ChurnsEvent>(
    vocabulary,
    ({ before, move: [from, to], state: { fill }, yours }) => {
      const pints = count(fill[to]! - before.fill[to]!, "pint");
      return `${yours ? "You pour" : "The player pours"} ${pints} ` +
        `from churn ${from + 1} into churn ${to + 1}, ` +
        `which leaves them with ${fill[from]} and ${fill[to]}.`;
    },
  ),
  howToPlay: [
    "Leave exactly the wanted amount in any one churn, or in as many at once as the slate asks for. A pour stops only when its churn is empty or the other is full. Par is the number of pours to aim for.",
    "Pick a churn, then the churn to pour it into, or drag one to the other.",
    "Keys: a churn’s number picks it. Esc puts it down, and U undoes.",
  ],
  firstStep: ({ touch }) =>
    touch
      ? "Tap a churn with milk in it, then the churn to pour it into."
      : "Click a churn or press its number, then the churn to pour it into.",
  pictureLabel: "Churns",
  targetCounter: "Target",
  poursCounter: "Pours",
  parCounter: "Par",
  undoButton: "Undo",
  slateHeading: ({ shares }) =>
    shares > 1 ? `In each of ${shares} churns` : "Wanted: exactly",
  slateAmount: ({ pints }) => count(pints, "pint"),
  churnCapacity: ({ capacity }) => `of ${capacity}`,
  churnLabel: ({ number, pints, capacity }) =>
    `Churn ${number}, with ${pints} of ${capacity} pints`,
  churnPickedNotice: ({ number }) => `Pour churn ${number} into which?`,
  position: ({ state: { level, fill, pours, par, outcome } }) =>
    paragraph(
      ...fill.map((pints, at) =>
        `Churn ${at + 1} holds ${pints} of ${level.capacities[at]}.`
      ),
      outcome ??
        `The target is ${wanted(level)}. ${
          count(pours, "pour")
        } made, par ${par}.`,
    ),
  refusal({ state, move, reason, message }): string {
    const [from, to] = move ?? [0, 0];
    if (state.over) return GAME_OVER;
    if (reason === "source-empty") return `Churn ${from + 1} is empty.`;
    if (reason === "target-full") return `Churn ${to + 1} is full.`;
    if (reason !== "unknown-churn") return message;
    return `There are only ${state.fill.length} churns.`;
  },
  hint: ({ move }) => `Hint: ${advice(move)}`,
  reviewBetter: ({ move }) => `Better: ${advice(move)}`,
  reviewPoursLeft: ({ pours }) => `Then ${count(pours, "pour")} to go.`,
};

function wanted({ target, shares }: ChurnsState["level"]): string {
  return (shares ? `${shares} shares of ` : "") + count(target, "pint");
}

function advice([from, to]: ChurnsMove): string {
  return `pour churn ${from + 1} into churn ${to + 1}.`;
}
