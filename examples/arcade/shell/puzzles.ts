// Which puzzle each button leads to.
import { dailySeed, type Status } from "@village-fete/games";
import type { Graded } from "../../../elements/for_arcade.ts";

/** A state of any game. All but Milk Churns keep their seed. */
export type GameState = Status & { readonly seed?: string };

/** One entry of the level menu. */
export interface LevelChoice<State> {
  readonly name: string;
  /** Set on a level that is the same puzzle whatever the seed. */
  readonly fixed?: boolean;
  start(seed: string): State;
  /** Whether a state is a game of this level. */
  matches(state: State): boolean;
}

/** From this grade, a newcomer is offered the easiest. */
export const HARD_GRADE = 3;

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

/** The seed of the day's classic puzzles, which changes at midnight UTC. */
export function classicSeed(): string {
  return dailySeed(new Date());
}

/** A game's classic levels. */
export class Classics<State extends GameState> {
  /** At least one that is not `fixed`. */
  readonly levels: readonly LevelChoice<State>[];
  /** Whether a win leads on to the next entry of the menu. */
  readonly offersNextLevel: boolean;

  constructor(
    levels: readonly LevelChoice<State>[],
    { offersNextLevel }: { offersNextLevel: boolean },
  ) {
    this.levels = levels;
    this.offersNextLevel = offersNextLevel;
  }

  first(): State {
    return this.levels[0]!.start(classicSeed());
  }

  /** A puzzle picked at random, as hard as the one being played. */
  another(like: State): State {
    return this.#seededLevel(like).start(randomSeed());
  }

  /** The day's classic, as hard as the one being played. */
  ofTheDay(like: State): State {
    return this.#seededLevel(like).start(classicSeed());
  }

  /** An entry of the level menu, on the seed being played, or on the day's if it has none. */
  atLevel(index: number, like: State): State {
    return this.levels[index]!.start(like.seed || classicSeed());
  }

  /** Which entry of the level menu is being played, or -1 for any other level. */
  levelIndex(state: State): number {
    return this.levels.findIndex((level) => level.matches(state));
  }

  #seededLevel(like: State): LevelChoice<State> {
    const seeded = this.levels.filter((level) => !level.fixed);
    return seeded.find((level) => level.matches(like)) ?? seeded[0]!;
  }
}
