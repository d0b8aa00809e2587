// The English of the Milk Churns element.
import {
  type ChurnsEvent,
  type ChurnsMove,
  type ChurnsState,
  describe,
  narrate,
} from "@village-fete/games/milk-churns";
import {
  commonEnglish,
  count,
  refusal,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export const vocabulary: Vocabulary<ChurnsState> = {
  title: "Milk Churns",
  move: "pour",
  point: "pour",
  caption({ level: { name, target, capacities, shares } }): string {
    const pints = count(target, "pint");
    const wanted = shares ? `${shares} shares of ${pints}` : pints;
    return `${name}: ${wanted} from ${capacities.join(", ")}`;
  },
  summary: ({ pours, par }) => `${count(pours, "pour")}, par ${par}`,
};

export const words: Required<ChurnsWords> = {
  ...commonEnglish<ChurnsState, ChurnsMove, ChurnsEvent>(
    vocabulary,
    ({ before, move, yours }) =>
      byPlaceAlone(narrate(before, move))
        .replace("You pour", yours ? "$&" : "The player pours"),
  ),
  howToPlay: [
    "Leave exactly the wanted amount in any one churn, or in as many at once as the slate asks for. A pour stops only when its churn is empty or the other is full. Par is the number of pours to aim for.",
    "Pick a churn, then the churn to pour it into, or drag one to the other.",
    "Keys: 1 picks the first churn, 2 the second, and so on. Esc puts it down, and U undoes.",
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
    `The ${ORDINALS[number - 1]} churn, with ${pints} of ${capacity} pints`,
  churnPickedNotice: ({ number }) =>
    `Pour the ${ORDINALS[number - 1]} churn into which?`,
  position: ({ state }) => byPlaceAlone(describe(state)),
  refusal: ({ state, reason, message }) =>
    reason === "unknown-churn"
      ? `There are only ${state.fill.length} churns.`
      : byPlaceAlone(refusal({ message })),
  hint: ({ move }) => `Hint: ${advice(move)}`,
  reviewBetter: ({ move }) => `Better: ${advice(move)}`,
  reviewPoursLeft: ({ pours }) => `Then ${count(pours, "pour")} to go.`,
};

/** The library adds each churn's index from 0, which is not the number on its key. */
function byPlaceAlone(text: string): string {
  return text.replace(/ \(number \d\)/g, "");
}

function advice([from, to]: ChurnsMove): string {
  return `pour the ${ORDINALS[from]} churn into the ${ORDINALS[to]}.`;
}
