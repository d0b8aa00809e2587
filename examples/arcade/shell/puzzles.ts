// Which puzzle each button leads to.
import type { Graded } from "./fete/graded.ts";
import type { GameState, LevelChoice, Stall } from "./types.ts";

const SEED_WORDS = [
  "marrow",
  "scone",
  "tombola",
  "maypole",
  "chutney",
  "brass",
];

function randomSeed(): string {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  return `${SEED_WORDS[below(SEED_WORDS.length)]}-${below(100_000)}`;
}

/** A puzzle of a grade, picked at random. */
export function anyAtGrade(grade: number): Graded {
  return { seed: randomSeed(), grade, daily: false };
}

export class Puzzles<State extends GameState> {
  readonly #stall: Stall<State>;

  constructor(stall: Stall<State>) {
    this.#stall = stall;
  }

  /** What a newcomer sees. */
  first(): State {
    return this.#stall.levels[0]!.start(this.todaysSeed());
  }

  /** Today's puzzle, as hard as the one being played. */
  today(like: State): State {
    return this.#seededLevel(like).start(this.todaysSeed());
  }

  /** A puzzle picked at random, as hard as the one being played. */
  another(like: State): State {
    return this.#seededLevel(like).start(randomSeed());
  }

  /** An entry of the level menu, on the seed being played, or on today's if it has none. */
  atLevel(index: number, like: State): State {
    return this.#stall.levels[index]!.start(like.seed || this.todaysSeed());
  }

  /** Which entry of the level menu is being played, or -1 for a stranger's level. */
  levelIndex(state: State): number {
    return this.#stall.levels.findIndex((level) => level.matches(state));
  }

  isToday(state: State): boolean {
    const { rules } = this.#stall;
    return rules.puzzleCode(state) === rules.puzzleCode(this.today(state));
  }

  todaysSeed(): string {
    return this.#stall.rules.dailySeed(new Date());
  }

  #seededLevel(like: State): LevelChoice<State> {
    const seeded = this.#stall.levels.filter((level) => !level.fixed);
    return seeded.find((level) => level.matches(like)) ?? seeded[0]!;
  }
}
