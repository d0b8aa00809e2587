// The English of the Coconut Shy element.
import {
  describe,
  narrate,
  type ShyEvent,
  type ShyMove,
  type ShyState,
} from "@village-fete/games/coconut-shy";
import {
  commonEnglish,
  count,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { ShyMissFacts, ShyWords } from "../_shared/words/game_types.ts";

export const vocabulary: Vocabulary<ShyState> = {
  title: "Coconut Shy",
  move: "throw",
  point: "coconut",
  caption: ({ rounds, winAt, seed }) =>
    rounds
      ? `Knock down ${winAt} in ${count(rounds.length, "round")} to win`
      : `Seed ${seed}`,
  summary: ({ down }) => `${count(down, "coconut")} down`,
};

export const words: Required<ShyWords> = {
  ...commonEnglish<ShyState, ShyMove, ShyEvent>(
    vocabulary,
    ({ before, move, yours }) =>
      narrate(before, move).replace("and you earn", yours ? "$&" : "for"),
  ),
  howToPlay: [
    "Knock down as many coconuts as the sign asks for, over all the rounds: each has a new row. A clean hit knocks one off, and so do two glancing ones. Clear the row for a bonus ball.",
    "The dotted arrow shows your throw in still air, and less of it after round 1. The flag shows the breeze that will bend it. Crosses mark where this round’s balls went, the latest in gold.",
    "Use the sliders and Throw, or swipe from the ball to a coconut. A drag that starts sideways adjusts your last aim, and throws when you let go.",
    "Keys: the arrows aim, faster with Shift. Space throws, and Esc cancels a drag.",
  ],
  firstStep: ({ touch }) =>
    touch
      ? "Tap the ball, then swipe it up to a coconut."
      : "Drag the ball up to a coconut, or aim with the arrow keys and press Space.",
  pictureLabel: "The coconut shy",
  roundCounter: "Round",
  ballsCounter: "Balls",
  breezeCounter: "Breeze",
  noBreeze: "Still",
  coconutsDownCounter: "Down",
  toWinCounter: "To win",
  bestCounter: "Best",
  goalSign: ({ coconuts, rounds }) =>
    `${coconuts} down in ${count(rounds, "round")}`,
  powerSlider: "Power",
  angleSlider: "Angle",
  angleValue: ({ angle }) => heading(angle),
  aimSpoken: ({ move: [power, angle] }) => `Power ${power}, ${heading(angle)}.`,
  throwButton: "Throw",
  oneBallNotice: "One ball at a time.",
  dragTooShortNotice: "Swipe from the ball up to a coconut, or press Throw.",
  dragBackwardsNotice: "The other way: swipe from the ball up to a coconut.",
  dragCancelledNotice: "No ball thrown. Your aim is as it was.",
  missedNotice: (miss) =>
    `Missed coconut ${miss.number}: the ball went ${waysOf(miss)}.`,
  wobbledNotice: (miss) =>
    `Coconut ${miss.number} wobbles! The ball went a little ${waysOf(miss)}.`,
  knockedOffNotice: ({ by }) =>
    by === "hit" ? "A clean hit!" : "Wobbled twice, it falls!",
  bonusBallNotice: "The whole row! That earns a bonus ball.",
  newRoundNotice: ({ round, metres }) => `Round ${round} is at ${metres} m.`,
  cannotWin: () => "Too few balls are left to win a prize.",
  position: ({ state, yours }) =>
    describe(state).replace("You need", yours ? "$&" : "A prize needs"),
  hint: ({ move: [power, angle] }) =>
    `Hint: the sliders are set to power ${power}, ${
      heading(angle)
    }. Press Throw.`,
  aimMovedNotice: ({ move: [power, angle] }) =>
    `Your aim has moved. The hint was power ${power}, ${heading(angle)}.`,
  reviewBetter: ({ move: [power, angle], number }) =>
    `Better: power ${power}, ${heading(angle)}, hits coconut ${number}.`,
};

function heading(angle: number): string {
  if (angle === 0) return "straight";
  return `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "left" : "right"}`;
}

function waysOf({ height, side }: ShyMissFacts): string {
  return [height, side && `to the ${side}`].filter(Boolean).join(" and ");
}
