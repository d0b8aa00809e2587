// Each game's table of words: all of its text. Once released, a key and the data that it receives never change.
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsReason,
  ChurnsState,
  HillEvent,
  HillMove,
  HillReason,
  HillState,
  RaceEvent,
  RaceMove,
  RaceReason,
  RaceState,
  ShyEvent,
  ShyMove,
  ShyReason,
  ShyState,
  Side,
  TileKind,
} from "@village-fete/games";
import type { FeteWords } from "./types.ts";

/** All the words of `<milk-churns>`. A churn's `number` counts from 1, as its key does. */
export interface ChurnsWords
  extends FeteWords<ChurnsState, ChurnsMove, ChurnsEvent, ChurnsReason> {
  /** What to do first, with a finger if `touch`, and otherwise a mouse or keys. */
  firstStep(facts: { touch: boolean }): string;
  /** On the scoreboard, over the amount to measure. */
  targetCounter: string;
  /** On the scoreboard, over the pours made. */
  poursCounter: string;
  /** On the scoreboard, over the pours to aim for. */
  parCounter: string;
  /** Takes back a pour. */
  undoButton: string;
  /** The slate's small line. `shares` is how many churns must hold the target at once. */
  slateHeading(facts: { shares: number }): string;
  /** The slate's large line: the target. */
  slateAmount(facts: { pints: number }): string;
  /** On a churn's card, under the pints that it holds: the most that it can. */
  churnCapacity(facts: { capacity: number }): string;
  /** Names a churn. */
  churnLabel(
    facts: { number: number; pints: number; capacity: number },
  ): string;
  /** Asks where to pour the churn that has been picked up. */
  churnPickedNotice(facts: { number: number }): string;
  /** In a review, the pour that would have been better. */
  reviewBetter(facts: { move: ChurnsMove }): string;
  /** In a review, after each pour and each better one: the fewest more that win, from 1. */
  reviewPoursLeft(facts: { pours: number }): string;
}

/** All the words of `<mill-race>`. Columns and rows count from 0, as on its rulers. */
export interface RaceWords
  extends FeteWords<RaceState, RaceMove, RaceEvent, RaceReason> {
  /** What to do first, with a finger if `touch`, and otherwise a mouse or keys. */
  firstStep(facts: { touch: boolean }): string;
  /** On the scoreboard, over the turns made. */
  turnsCounter: string;
  /** On the scoreboard, over the fewest turns that clear the board. */
  parCounter: string;
  /** On the scoreboard, over the turns that can still be wasted without losing. */
  spareCounter: string;
  /** Spoken after `position`: the turns that can still be wasted. */
  spareSpoken(facts: { turns: number }): string;
  /** On the scoreboard of a game of several boards, over which one this is. */
  levelCounter: string;
  /** On the scoreboard of a game of several boards, over the boards cleared. */
  clearedCounter: string;
  /** Shows the whole board. */
  wholeBoardButton: string;
  /** Names the + button. */
  zoomInLabel: string;
  /** Names the − button. */
  zoomOutLabel: string;
  /** Names a tile. Its channel is `open` on some sides, and north is up. */
  tileLabel(
    facts: {
      column: number;
      row: number;
      kind: TileKind;
      open: readonly Side[];
      wet: boolean;
    },
  ): string;
  /** When water reaches the wheel. `level` is `null` in a game of one board. */
  boardClearedNotice(
    facts: { level: number | null; turns: number; par: number },
  ): string;
  /** Stays up once the game cannot be won. */
  cannotWin(facts: { state: RaceState }): string;
  /** In a review, the turn that would have been better. */
  reviewBetter(facts: { move: RaceMove }): string;
}

/** All the words of `<cheese-rolling>`. Lanes and rows count from 0, as on its hill. */
export interface HillWords
  extends FeteWords<HillState, HillMove, HillEvent, HillReason> {
  /** What to do first, with a finger if `touch`. Unless `turnByTurn`, the runner runs by himself. */
  firstStep(facts: { touch: boolean; turnByTurn: boolean }): string;
  /** On the scoreboard, over the rows by which the runner is ahead of the cheese. */
  leadCounter: string;
  /** On the scoreboard, over the rows that the cheese has still to roll. */
  cheeseRowsCounter: string;
  /** On the scoreboard, over the times that the runner has tripped. */
  tripsCounter: string;
  /** On the scoreboard, over the moves made. */
  stepsCounter: string;
  /** Steps left. */
  leftButton: string;
  /** Steps right. */
  rightButton: string;
  /** Runs down a row. */
  downButton: string;
  /** Stays put for a step. */
  waitButton: string;
  /** The tick box that makes the game wait for each move. */
  turnByTurnBox: string;
  /** Beside that box: the `seconds` that a step lasts. They differ from what the level `asked` for if that is unplayable. */
  paceNote(facts: { seconds: number; asked: number }): string;
  /** Over the picture, before the chase. */
  startPrompt: string;
  /** Starts the chase. */
  startButton: string;
  /** Pauses the chase. */
  pauseButton: string;
  /** Over the picture, while paused. */
  resumePrompt: string;
  /** Goes on with the chase. */
  resumeButton: string;
  /** Over the picture, while paused with the cheese past. */
  finishPrompt: string;
  /** Runs a lost chase to its end. */
  finishButton: string;
  /** Replaces `hint` when the player resumes, which plays the hinted step next. */
  hintTakenNotice?: string;
  /** Names the small map of the hill. */
  mapLabel: string;
  /** Stays up once the game cannot be won. The cheese is past if `state.lead` is below 0. */
  cannotWin(facts: { state: HillState }): string;
  /** In a review, the step that would have been better. */
  reviewBetter(facts: { move: HillMove }): string;
}

/** Where a ball went, from the coconut that it was nearest. */
export interface ShyMissFacts {
  /** The coconut's number, from 1, as on its cup. */
  readonly number: number;
  /** `"short"` is a ball that hit the grass first. `null` is the right height. */
  readonly height: "short" | "low" | "high" | null;
  /** `null` is in line. */
  readonly side: "left" | "right" | null;
}

/** All the words of `<coconut-shy>`. An angle is in degrees, and below 0 is to the left. */
export interface ShyWords
  extends FeteWords<ShyState, ShyMove, ShyEvent, ShyReason> {
  /** What to do first, with a finger if `touch`, and otherwise a mouse or keys. */
  firstStep(facts: { touch: boolean }): string;
  /** On the scoreboard, over which round it is. */
  roundCounter: string;
  /** On the scoreboard, over the balls left in the round. */
  ballsCounter: string;
  /** On the scoreboard, over the breeze's strength and direction. */
  breezeCounter: string;
  /** Replaces the breeze's strength and direction, in still air. */
  noBreeze: string;
  /** On the scoreboard, over the coconuts knocked down. */
  coconutsDownCounter: string;
  /** On the scoreboard, over the number that wins. */
  toWinCounter: string;
  /** On the scoreboard of a classic game, over the visitor's best score. */
  bestCounter: string;
  /** On the booth's sign, in a few words: the `coconuts` that win, over all its `rounds`. */
  goalSign(facts: { coconuts: number; rounds: number }): string;
  /** Labels the power slider. */
  powerSlider: string;
  /** Labels the angle slider. */
  angleSlider: string;
  /** After the angle slider: its value, in a word or two. */
  angleValue(facts: { angle: number }): string;
  /** Spoken when the arrow keys have moved the aim. */
  aimSpoken(facts: { move: ShyMove }): string;
  /** Replaces `hint` once the player has moved the sliders away from the hinted `move`. */
  aimMovedNotice(facts: { move: ShyMove }): string;
  /** Throws a ball. */
  throwButton: string;
  /** When a throw is tried with a ball in the air. */
  oneBallNotice: string;
  /** When a drag is too short to throw. */
  dragTooShortNotice: string;
  /** When the ball is pulled back like a catapult's, which throws nothing. */
  dragBackwardsNotice: string;
  /** When Esc cancels a drag. */
  dragCancelledNotice: string;
  /** Shown when a ball misses. */
  missedNotice(facts: ShyMissFacts): string;
  /** Shown when a ball only wobbles a coconut. */
  wobbledNotice(facts: ShyMissFacts): string;
  /** Shown when a coconut falls. Its `number` counts from 1. */
  knockedOffNotice(
    facts: { number: number; by: "hit" | "second-wobble" },
  ): string;
  /** Shown when the whole row is down. */
  bonusBallNotice: string;
  /** Shown when a round begins, so many `metres` from the posts. */
  newRoundNotice(facts: { round: number; metres: number }): string;
  /** Stays up once the game cannot be won. */
  cannotWin(facts: { state: ShyState }): string;
  /** In a review, the throw that would have hit the coconut of that `number`, from 1. */
  reviewBetter(facts: { move: ShyMove; number: number }): string;
}
