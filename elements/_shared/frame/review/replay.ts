// Gives a review any position of a finished game, and its mistakes.
import type { Mistake } from "@village-fete/games";
import { loadLog } from "../../progress/logs.ts";
import type { GameState, Rules } from "../../progress/rules.ts";

/** A longer game is searched for mistakes only when the player asks for one. */
const MOST_MOVES_JUDGED_UNASKED = 2_000;

/** Positions are worked out this many at a time, so that a step either way costs about a move. */
const BLOCK = 250;

/** A step is the number of moves played, so step 0 is the start. */
export class Replay {
  readonly moves: readonly unknown[];
  isJudged = false;
  /** This is absent until `judge` has run, and stays so if the game is too long for the library to review. */
  mistakes: readonly Mistake[] | undefined;
  readonly #rules: Rules;
  readonly #game: GameState;
  readonly #blocks = new Map<number, GameState[]>();

  constructor(rules: Rules, game: GameState) {
    this.#rules = rules;
    this.#game = game;
    this.moves = rules.history(game);
    if (this.moves.length <= MOST_MOVES_JUDGED_UNASKED) this.judge();
  }

  /** In a lost game, the step of the move that lost it. */
  get losingStep(): number | undefined {
    return this.mistakes?.findLast(({ fatal }) => fatal)?.index;
  }

  /** Searches for the mistakes, which takes seconds in a game of many thousands of moves. */
  judge(): void {
    this.isJudged = true;
    try {
      this.mistakes = this.#rules.review(this.#game).mistakes;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }

  positionAt(step: number): GameState {
    const first = step - step % BLOCK;
    const block = this.#blocks.get(first) ?? [this.#loadedAt(first)];
    this.#blocks.set(first, block);
    for (const move of this.moves.slice(first + block.length - 1, step)) {
      block.push(this.#rules.play(block.at(-1)!, move).state);
    }
    return block[step - first]!;
  }

  /** The mistake that is about to be made at a step, if one is. */
  mistakeAt(step: number): Mistake | undefined {
    return this.mistakes?.find(({ index }) => index === step);
  }

  /** The step of the next mistake, going round to the first after the last. */
  mistakeAfter(step: number): number | undefined {
    const mistakes = this.mistakes ?? [];
    return (mistakes.find(({ index }) => index > step) ?? mistakes[0])?.index;
  }

  /** What the mistakes that come after a step cost, in score. */
  costAfter(step: number): number {
    const later = this.mistakes?.filter(({ index }) => index > step) ?? [];
    return later.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  }

  /** The best score still possible after a step of a won game: the final score plus the cost of the later mistakes. */
  bestScoreAfter(step: number): number | undefined {
    if (!this.mistakes || this.#game.phase !== "won") return undefined;
    return this.#game.score + this.costAfter(step);
  }

  /** Loads the beginning of the log, in which every move takes the same room. */
  #loadedAt(step: number): GameState {
    const start = this.#rules.restart(this.#game).state;
    if (step === 0) return start;
    const log = this.#game.log;
    const end = step * log.length / this.moves.length;
    return loadLog(this.#rules, start, log.slice(0, end)) ?? start;
  }
}
