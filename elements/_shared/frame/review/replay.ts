// A finished game, with every position and mistake to hand.
import type { FullGame, Mistake, Status } from "@village-fete/games";

/** A step is the number of moves played, so step 0 is the start. */
export class Replay<State extends Status> {
  readonly moves: readonly unknown[];
  /** Absent if the game is too long for the library to judge. */
  readonly mistakes: readonly Mistake[] | undefined;
  /** In a lost game, the step of the move that lost it. */
  readonly losingStep: number | undefined;
  readonly #rules: FullGame<State>;
  readonly #start: State;

  constructor(rules: FullGame<State>, game: State) {
    this.#rules = rules;
    this.#start = rules.restart(game).state;
    this.moves = rules.history(game);
    try {
      this.mistakes = rules.review(game).mistakes;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    this.losingStep = this.mistakes?.findLast(({ fatal }) => fatal)?.index;
  }

  positionAt(step: number): State {
    return this.#rules.playAll(this.#start, this.moves.slice(0, step)).state;
  }

  /** The mistake that is about to be made at a step, if one is. */
  mistakeAt(step: number): Mistake | undefined {
    return this.mistakes?.find(({ index }) => index === step);
  }

  /** The step of the next mistake, going round to the first after the last. */
  mistakeAfter(step: number): number | undefined {
    const { mistakes = [] } = this;
    return (mistakes.find(({ index }) => index > step) ?? mistakes[0])?.index;
  }
}
