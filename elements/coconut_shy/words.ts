// The English of the Coconut Shy element.
import {
  type Landing,
  ROUNDS,
  type ShyEvent,
  type ShyMove,
  type ShyState,
  trajectory,
  WIN_AT,
} from "@village-fete/games/coconut-shy";
import {
  commonEnglish,
  count,
  paragraph,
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
    ({ move, events }) => paragraph(`Power ${aim(move)}.`, ...events.map(tell)),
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
  aimSpoken: ({ move }) => `Power ${aim(move)}.`,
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
  position({ state }): string {
    const { round, rounds, ballsLeft, down, winAt = WIN_AT, coconuts } = state;
    return state.outcome ?? paragraph(
      `Round ${round} of ${rounds?.length ?? ROUNDS}: ${
        count(ballsLeft, "ball")
      } left,`,
      `${count(down, "coconut")} down, and ${winAt} win a prize.`,
      ...coconuts.map(({ along, height, status }, at) =>
        status !== "down" &&
        `Coconut ${at + 1} is ${status}, ${
          across(along)
        } at height ${height} mm.`
      ),
      aimingGuide(state),
    );
  },
  hint: ({ move }) =>
    `Hint: the sliders are set to power ${aim(move)}. Press Throw.`,
  aimMovedNotice: ({ move }) =>
    `Your aim has moved. The hint was power ${aim(move)}.`,
  reviewBetter: ({ move, number }) =>
    `Better: power ${aim(move)}, hits coconut ${number}.`,
};

function tell(event: ShyEvent): string | false {
  switch (event.type) {
    case "wobbled":
      return `Coconut ${event.index + 1} wobbles.`;
    case "knocked-off":
      return `Coconut ${event.index + 1} falls.`;
    case "bonus-ball":
      return "The row is set up again, with a bonus ball.";
    case "round-started":
      return `Round ${event.round} begins.`;
  }
  return event.type === "missed" && "The ball misses.";
}

/** Tells a screen reader's user what others can see from the flag and the dotted arrow. */
function aimingGuide({ distance, breeze, coconuts }: ShyState): string {
  const landing = (power: number, angle = 0, breeze = 0): Landing =>
    trajectory({ distance, breeze }, power, angle).at(-1)!;
  let power = 10;
  while (power < 100 && landing(power).height < coconuts[0]!.height) {
    power += 10;
  }
  return paragraph(
    breeze
      ? `The breeze will take this ball ${across(landing(0, 0, breeze).along)}.`
      : "There is no breeze.",
    `Each degree moves the ball ${landing(0, 1).along} mm.`,
    ...[power - 10, power].map((it) =>
      `Power ${it} gives height ${landing(it).height} mm.`
    ),
  );
}

function across(along: number): string {
  return along
    ? `${Math.abs(along)} mm ${along < 0 ? "left" : "right"}`
    : "straight ahead";
}

function aim([power, angle]: ShyMove): string {
  return `${power}, ${heading(angle)}`;
}

function heading(angle: number): string {
  if (angle === 0) return "straight";
  return `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "left" : "right"}`;
}

function waysOf({ height, side }: ShyMissFacts): string {
  return [height, side && `to the ${side}`].filter(Boolean).join(" and ");
}
